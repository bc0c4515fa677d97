// error: The value does not fit its field.
//
// The merged value would fit the two fields, so each is checked before merging.
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.write(regs::pmcr_el0.e(2_c), regs::pmcr_el0.p(1_c));
#else
  cpu.write(regs::pmcr_el0.e(1_c), regs::pmcr_el0.p(1_c));
#endif
}
