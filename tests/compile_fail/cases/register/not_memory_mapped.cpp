// error: The register is not memory-mapped, so it needs the system-register bus.
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

inline constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
inline constexpr pmu::unit external{pmu::cortex_a53, pmu::mmio(0x7'3003'0000_c)};

void attempt() {
#ifdef MISUSE
  external.write(regs::pmselr_el0.sel(1_c));
#else
  cpu.write(regs::pmselr_el0.sel(1_c));
#endif
}
