// error: This needs PMUv3, which the core lacks.
#include <pmu/cores/cortex_r5.hpp>

using namespace pmu;

void attempt() {
  [[maybe_unused]] constexpr unit cpu{cortex_r5, sysreg(el1)};
#ifdef MISUSE
  cpu.modify(regs::pmcr_el0.lc(1_c));
#else
  cpu.modify(regs::pmcr_el0.d(1_c));
#endif
}
