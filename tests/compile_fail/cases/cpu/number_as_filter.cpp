// error: A filter is a set of contexts, such as pmu::non_secure & pmu::el0.
//
// Filter bits of 0 are not "everywhere": they miss EL2.
#include <pmu/am62l.hpp>

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.configure(pmu::counter<0>, pmu::event::inst_retired, 0);
#else
  cpu.configure(pmu::counter<0>, pmu::event::inst_retired, pmu::everywhere);
#endif
}
