// error: The field is read-only.
#include <pmu/am62l.hpp>

namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt(unsigned n) {
#ifdef MISUSE
  cpu.write(regs::pmcr_el0.n(pmu::truncated(n)));
#else
  cpu.write(regs::pmcr_el0.e(pmu::truncated(n)));
#endif
}
