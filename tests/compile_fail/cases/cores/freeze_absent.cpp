// error: This needs FEAT_PMUv3p7, which the core lacks.
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit plain{pmuv3, sysreg(el3)};
inline constexpr unit later{pmuv3.with(feature::icntr, feature::ss, feature::th2, feature::hpmn0),
                            sysreg(el3)};

void attempt() {
#ifdef MISUSE
  plain.freeze_on_overflow(true);
#else
  later.freeze_on_overflow(true);
#endif
}
