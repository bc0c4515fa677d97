// error: This needs FEAT_SEL2, which the core lacks.
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.write(regs::pmccfiltr_el0.sh(1_c));
#else
  cpu.write(regs::pmccfiltr_el0.nsh(1_c));
#endif
}
