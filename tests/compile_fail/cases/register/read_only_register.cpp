// error: The register is read-only.
#include <pmu/am62l.hpp>

namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.write(cpu.read(regs::pmceid0_el0));
#else
  cpu.write(cpu.read(regs::pmcr_el0));
#endif
}
