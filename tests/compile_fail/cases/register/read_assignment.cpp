// error: Only a register, a field or a single counter can be read.
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(cpu.read(regs::pmcr_el0.e(1_c)));
#else
  static_cast<void>(cpu.read(regs::pmcr_el0.e));
#endif
}
