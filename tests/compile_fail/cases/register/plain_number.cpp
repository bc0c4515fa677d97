// error: Give a constant such as 5_c, or a run-time number as pmu::checked(x) or pmu::truncated(x).
#include <pmu/am62l.hpp>

namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt(unsigned n) {
#ifdef MISUSE
  cpu.write(regs::pmselr_el0.sel(n));
#else
  cpu.write(regs::pmselr_el0.sel(pmu::truncated(n)));
#endif
}
