// error: With FEAT_PMUv3p5 each counter has 64 bits, and CHAIN does not count.
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit plain{pmuv3, sysreg(el3)};
inline constexpr unit later{pmuv3.with(feature::icntr, feature::ss, feature::th2, feature::hpmn0),
                            sysreg(el3)};

void attempt() {
#ifdef MISUSE
  later.configure(counter<1>, event::chain, el0);
#else
  plain.configure(counter<1>, event::chain, el0);
#endif
}
