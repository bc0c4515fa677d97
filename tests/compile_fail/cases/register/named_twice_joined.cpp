// error: A field is named twice, or two of the fields overlap.
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.write(regs::pmcr_el0.e(1_c) | regs::pmcr_el0.e(0_c));
#else
  cpu.write(regs::pmcr_el0.e(1_c) | regs::pmcr_el0.d(0_c));
#endif
}
