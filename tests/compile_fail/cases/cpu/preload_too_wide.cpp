// error: The value does not fit its field.
#include <pmu/am62l.hpp>

using namespace pmu::literals;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.preload(pmu::counter<0>, 0x1'0000'0000_c);
#else
  cpu.preload(pmu::cycle_counter, 0x1'0000'0000_c);
#endif
}
