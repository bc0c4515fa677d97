// error: Writing this value to a set or clear field does nothing: to undo a set, use the clear
// register.
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.write(regs::pmintenclr_el1.p(0_c));
#else
  cpu.write(regs::pmintenclr_el1.p(0x3F_c));
#endif
}
