// error: This clears the debug controls in MDCR_EL2 or MDCR_EL3, so use modify.
#include <pmu/am62l.hpp>

using namespace pmu;

inline constexpr unit cpu{cortex_a53, sysreg(el3)};

void attempt() {
#ifdef MISUSE
  cpu.write(regs::mdcr_el3.spme(1_c));
#else
  cpu.write(cpu.read(regs::mdcr_el3).with(regs::mdcr_el3.spme(1_c)));
#endif
}
