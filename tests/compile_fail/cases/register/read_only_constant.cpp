// error: The field is read-only.
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.write(regs::pmcr_el0.n(6_c));
#else
  cpu.write(regs::pmcr_el0.e(1_c));
#endif
}
