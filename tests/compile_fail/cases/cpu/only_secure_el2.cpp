// error: The filter selects only Secure EL2, which this core lacks.
#include <pmu/am62l.hpp>

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.configure(pmu::counter<0>, pmu::event::inst_retired, pmu::secure & pmu::el2);
#else
  cpu.configure(pmu::counter<0>, pmu::event::inst_retired, pmu::non_secure & pmu::el2);
#endif
}
