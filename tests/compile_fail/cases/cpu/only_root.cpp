// error: The filter selects only Root, but EL3 is Secure on a core without Realms.
#include <pmu/am62l.hpp>

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.configure(pmu::cycle_counter, pmu::root);
#else
  cpu.configure(pmu::cycle_counter, pmu::el3);
#endif
}
