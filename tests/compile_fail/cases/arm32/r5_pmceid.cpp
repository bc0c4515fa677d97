// error: This needs PMUv3, which the core lacks.
#include <pmu/cores/cortex_r5.hpp>

using namespace pmu;

void attempt() {
  [[maybe_unused]] constexpr unit cpu{cortex_r5, sysreg(el1)};
#ifdef MISUSE
  static_cast<void>(cpu.read(regs::pmceid0_el0));
#else
  static_cast<void>(cpu.read(regs::pmcr_el0));
#endif
}
