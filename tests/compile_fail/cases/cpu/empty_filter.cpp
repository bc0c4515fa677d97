// error: The filter is empty, so it would count nowhere.
#include <pmu/am62l.hpp>

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.configure(pmu::counter<0>, pmu::event::inst_retired, pmu::el0 & pmu::el1);
#else
  cpu.configure(pmu::counter<0>, pmu::event::inst_retired, pmu::el0 | pmu::el1);
#endif
}
