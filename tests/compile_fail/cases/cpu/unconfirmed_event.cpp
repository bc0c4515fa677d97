// error: This core does not implement the event.
//
// Arm lists it for the A53, but PMCEID0 does not.
#include <pmu/am62l.hpp>

using namespace pmu::literals;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.configure(pmu::counter<0>, pmu::event::br_return_retired, pmu::everywhere);
#else
  cpu.configure(pmu::counter<0>, pmu::raw_event(0x0E_c), pmu::everywhere);
#endif
}
