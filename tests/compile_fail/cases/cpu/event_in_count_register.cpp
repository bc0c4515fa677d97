// error: Give a constant such as 5_c, or a run-time number as pmu::checked(x) or pmu::truncated(x).
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.write(regs::pmevcntr_el0<0>.evcnt(pmu::event::inst_retired));
#else
  cpu.write(regs::pmevcntr_el0<0>.evcnt(8_c));
#endif
}
