// error: This access needs a higher exception level than the one that the bus declares.
#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace regs = pmu::regs;

constexpr pmu::unit user{pmu::cortex_a53, pmu::sysreg(pmu::el0)};

void attempt() {
#ifdef MISUSE
  user.write(regs::pmintenset_el1.c(1_c));
#else
  user.write(regs::pmcntenset_el0.c(1_c));
#endif
}
