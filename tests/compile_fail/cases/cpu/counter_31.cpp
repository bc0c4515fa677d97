// error: This core has no such event counter: they are numbered from 0, and the Cortex-A53 has six.
//
// "Event counter 31" would overwrite the cycle counter's filter.
#include <pmu/am62l.hpp>

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.configure(pmu::counter<31>, pmu::event::inst_retired, pmu::everywhere);
#else
  cpu.configure(pmu::cycle_counter, pmu::everywhere);
#endif
}
