// error: This access needs a higher exception level than the one that the bus declares.
#include <pmu/am62l.hpp>

constexpr pmu::unit user{pmu::cortex_a53, pmu::sysreg(pmu::el0)};

void attempt() {
#ifdef MISUSE
  user.enable_interrupts(pmu::counter<0>);
#else
  user.enable(pmu::counter<0>);
#endif
}
