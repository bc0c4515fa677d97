// error: An event counter needs both an event and a filter.
#include <pmu/am62l.hpp>

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.configure(pmu::counter<0>, pmu::everywhere);
#else
  cpu.configure(pmu::counter<0>, pmu::event::inst_retired, pmu::everywhere);
#endif
}
