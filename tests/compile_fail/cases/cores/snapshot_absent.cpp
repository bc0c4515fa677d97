// error: This needs FEAT_PMUv3_SS, which the core lacks.
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit plain{pmuv3, sysreg(el3)};
inline constexpr unit later{pmuv3.with(feature::icntr, feature::ss, feature::th2, feature::hpmn0),
                            sysreg(el3)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(capture(plain, 10));
#else
  static_cast<void>(capture(later, 10));
#endif
}
