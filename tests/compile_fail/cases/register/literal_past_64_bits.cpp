// error: A _c literal must be a whole number of at most 64 bits.
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.write(regs::pmccntr_el0.ccnt(0x1'0000'0000'0000'0000_c));
#else
  cpu.write(regs::pmccntr_el0.ccnt(0xFFFF'FFFF'FFFF'FFFF_c));
#endif
}
