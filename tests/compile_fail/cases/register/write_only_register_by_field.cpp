// error: The register is write-only, so it cannot be read or modified.
#include <pmu/am62l.hpp>

namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(cpu.read(regs::pmswinc_el0.p));
#else
  static_cast<void>(cpu.read(regs::pmcntenset_el0.p));
#endif
}
