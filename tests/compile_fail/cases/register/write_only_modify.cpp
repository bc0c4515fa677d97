// error: The register is write-only, so it cannot be read or modified.
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.modify(regs::pmswinc_el0.p(1_c));
#else
  cpu.write(regs::pmswinc_el0.p(1_c));
#endif
}
