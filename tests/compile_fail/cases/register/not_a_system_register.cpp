// error: The register is not a system register, so it needs a memory-mapped bus.
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

inline constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
inline constexpr pmu::unit external{pmu::cortex_a53, pmu::mmio(0x7'3003'0000_c)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(cpu.read(regs::pmcfgr));
#else
  static_cast<void>(external.read(regs::pmcfgr));
#endif
}
