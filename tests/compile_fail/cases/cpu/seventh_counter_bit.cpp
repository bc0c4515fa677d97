// error: This core has no such event counter: they are numbered from 0, and the Cortex-A53 has six.
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.write(regs::pmcntenset_el0.p(0x40_c));
#else
  cpu.write(regs::pmcntenset_el0.p(0x20_c));
#endif
}
