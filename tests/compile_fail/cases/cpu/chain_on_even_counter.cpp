// error: CHAIN counts only on an odd counter, which extends the even one below it.
#include <pmu/am62l.hpp>

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.configure(pmu::counter<2>, pmu::event::chain, pmu::everywhere);
#else
  cpu.configure(pmu::counter<3>, pmu::event::chain, pmu::everywhere);
#endif
}
