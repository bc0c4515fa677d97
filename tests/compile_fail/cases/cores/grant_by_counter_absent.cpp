// error: This needs FEAT_PMUv3p9, which the core lacks.
#include <pmu/access.hpp>
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit plain{pmuv3, sysreg(el3)};
inline constexpr unit later{pmuv3.with(feature::icntr, feature::ss, feature::th2, feature::hpmn0),
                            sysreg(el3)};

void attempt() {
#ifdef MISUSE
  grant(plain, el0_may::read(counter<0>));
#else
  grant(later, el0_may::read(counter<0>));
#endif
}
