// error: Name one or more fields with their values, as in reg.field(1_c).
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.write(regs::pmcr_el0.e);
#else
  cpu.write(regs::pmcr_el0.e(1_c));
#endif
}
