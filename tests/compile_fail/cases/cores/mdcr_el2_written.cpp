// error: This clears the debug controls in MDCR_EL2 or MDCR_EL3, so use modify.
#include <pmu/am62l.hpp>

using namespace pmu;

inline constexpr unit cpu{cortex_a53, sysreg(el3)};

void attempt() {
#ifdef MISUSE
  cpu.write(regs::mdcr_el2.hpmn(4_c), regs::mdcr_el2.hpme(1_c));
#else
  cpu.modify(regs::mdcr_el2.hpmn(4_c), regs::mdcr_el2.hpme(1_c));
#endif
}
