// error: The cycle counter always counts cycles, so it takes a filter and no event.
#include <pmu/am62l.hpp>

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.configure(pmu::cycle_counter, pmu::event::cpu_cycles);
#else
  cpu.configure(pmu::cycle_counter, pmu::everywhere);
#endif
}
