// error: Only AArch64 code can reach this register or field.
#include <pmu/cores/cortex_a53.hpp>

using namespace pmu;

void attempt() {
  [[maybe_unused]] constexpr unit cpu{cortex_a53, sysreg(el1)};
#ifdef MISUSE
  cpu.write(regs::oslar_el1.oslk(0_c));
#else
  cpu.write(regs::pmselr_el0.sel(0_c));
#endif
}
