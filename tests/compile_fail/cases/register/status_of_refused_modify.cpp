// error: These fields belong to different registers, and one access reaches only one.
#include <pmu/am62l.hpp>

namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

pmu::status attempt(unsigned number) {
#ifdef MISUSE
  return cpu.modify(regs::pmselr_el0.sel(pmu::checked(number)),
                    regs::pmcr_el0.e(pmu::checked(number)));
#else
  return cpu.modify(regs::pmselr_el0.sel(pmu::checked(number)));
#endif
}
