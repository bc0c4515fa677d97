// error: The filter selects only contexts that this core lacks.
#include <pmu/am62l.hpp>

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.configure(pmu::cycle_counter, pmu::root | pmu::realm);
#else
  cpu.configure(pmu::cycle_counter, pmu::root | pmu::secure);
#endif
}
