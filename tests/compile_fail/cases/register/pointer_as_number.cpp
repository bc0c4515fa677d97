// error: A run-time value must be an integer or a bool.
#include <pmu/am62l.hpp>

namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt(const unsigned* n) {
#ifdef MISUSE
  cpu.write(regs::pmselr_el0.sel(pmu::truncated(n)));
#else
  cpu.write(regs::pmselr_el0.sel(pmu::truncated(*n)));
#endif
}
