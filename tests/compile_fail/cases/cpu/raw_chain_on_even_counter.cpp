// error: CHAIN counts only on an odd counter, which extends the even one below it.
#include <pmu/am62l.hpp>

using namespace pmu::literals;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.configure(pmu::counter<0>, pmu::raw_event(0x1E_c), pmu::everywhere);
#else
  cpu.configure(pmu::counter<1>, pmu::raw_event(0x1E_c), pmu::everywhere);
#endif
}
