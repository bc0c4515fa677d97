// error: A counter can overflow after at least one event and at most its whole range.
#include <pmu/am62l.hpp>

using namespace pmu::literals;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.preload(pmu::counter<0>, pmu::overflow_after(0_c));
#else
  cpu.preload(pmu::counter<0>, pmu::overflow_after(1_c));
#endif
}
