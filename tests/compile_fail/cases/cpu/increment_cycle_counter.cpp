// error: Only event counters have a software increment.
#include <pmu/am62l.hpp>

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.increment(pmu::counter<0> | pmu::cycle_counter);
#else
  cpu.increment(pmu::counter<0> | pmu::counter<1>);
#endif
}
