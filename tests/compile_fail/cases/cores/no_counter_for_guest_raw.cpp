// error: MDCR_EL2.HPMN = 0 leaves the guest no counters, which needs FEAT_HPMN0.
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit plain{pmuv3, sysreg(el3)};
inline constexpr unit later{pmuv3.with(feature::icntr, feature::ss, feature::th2, feature::hpmn0),
                            sysreg(el3)};

void attempt() {
#ifdef MISUSE
  plain.modify(regs::mdcr_el2.hpmn(0_c));
#else
  later.modify(regs::mdcr_el2.hpmn(0_c));
#endif
}
