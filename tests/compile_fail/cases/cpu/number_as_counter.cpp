// error: Name counters as pmu::counter<n>, pmu::cycle_counter or pmu::counter_at(i).
#include <pmu/am62l.hpp>

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.enable(2);
#else
  cpu.enable(pmu::counter<2>);
#endif
}
