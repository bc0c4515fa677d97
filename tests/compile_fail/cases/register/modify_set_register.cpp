// error: A set or clear register has nothing for modify to keep, so use write.
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.modify(regs::pmcntenset_el0.c(1_c));
#else
  cpu.write(regs::pmcntenset_el0.c(1_c));
#endif
}
