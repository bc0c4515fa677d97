// error: The field is read-only.
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.modify(regs::pmcr_el0.imp(0_c));
#else
  cpu.modify(regs::pmcr_el0.e(0_c));
#endif
}
