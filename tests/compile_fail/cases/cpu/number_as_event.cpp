// error: Name an event as pmu::event::name, or give its number as pmu::raw_event(0x11_c).
#include <pmu/am62l.hpp>

using namespace pmu::literals;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.configure(pmu::counter<0>, 8, pmu::everywhere);
#else
  cpu.configure(pmu::counter<0>, pmu::raw_event(8_c), pmu::everywhere);
#endif
}
