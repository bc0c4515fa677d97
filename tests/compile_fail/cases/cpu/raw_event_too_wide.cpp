// error: An event number of more than 10 bits needs FEAT_PMUv3p1, which the core lacks.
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
