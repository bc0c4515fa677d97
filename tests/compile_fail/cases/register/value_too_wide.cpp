// error: The value does not fit its field.
//
// 0x411 would set a reserved bit.
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.write(regs::pmevtyper_el0<2>.evtcount(0x411_c));
#else
  cpu.write(regs::pmevtyper_el0<2>.evtcount(0x3FF_c));
#endif
}
