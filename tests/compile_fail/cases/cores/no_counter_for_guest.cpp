// error: MDCR_EL2.HPMN = 0 leaves the guest no counters, which needs FEAT_HPMN0.
#include <pmu/access.hpp>
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit plain{pmuv3, sysreg(el3)};
inline constexpr unit later{pmuv3.with(feature::icntr, feature::ss, feature::th2, feature::hpmn0),
                            sysreg(el3)};

void attempt() {
#ifdef MISUSE
  split_counters(plain, 0_c);
#else
  split_counters(later, 0_c);
#endif
}
