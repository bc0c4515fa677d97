// error: The field belongs to another register than this value.
#include <pmu/am62l.hpp>

namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(cpu.read(regs::pmcr_el0)[regs::pmccfiltr_el0.p]);
#else
  static_cast<void>(cpu.read(regs::pmccfiltr_el0)[regs::pmccfiltr_el0.p]);
#endif
}
