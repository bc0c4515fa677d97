// error: This core has no such event counter
#include <pmu/cores/cortex_r5.hpp>

using namespace pmu;

void attempt() {
  [[maybe_unused]] constexpr unit cpu{cortex_r5, sysreg(el1)};
#ifdef MISUSE
  cpu.write(regs::pmselr_el0.sel(31_c));
#else
  cpu.write(regs::pmselr_el0.sel(2_c));
#endif
}
