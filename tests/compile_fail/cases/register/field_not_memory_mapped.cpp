// error: The field is not in the memory-mapped view, so it needs the system-register bus.
//
// The external PMCR_EL0 reads 0 there.
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

constexpr pmu::unit external{pmu::cortex_a53, pmu::mmio(0x7'3003'0000_c)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(external.read(regs::pmcr_el0.n));
#else
  static_cast<void>(external.read(regs::pmcfgr.n));
#endif
}
