// error: The event number does not fit this core's evtCount field.
#include <pmu/am62l.hpp>

using namespace pmu::literals;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.configure(pmu::counter<0>, pmu::raw_event(0x4000_c), pmu::everywhere);
#else
  cpu.configure(pmu::counter<0>, pmu::raw_event(0x3FF_c), pmu::everywhere);
#endif
}
