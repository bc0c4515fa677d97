// error: With FEAT_PMUv3p5 each counter has 64 bits, and CHAIN does not count.
#include <pmu/cores.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  unit{pmuv3.with(feature::th), sysreg(el1)}.configure(counter<1>, event::chain, el0);
#else
  unit{pmuv3.with(feature::p4), sysreg(el1)}.configure(counter<1>, event::chain, el0);
#endif
}
