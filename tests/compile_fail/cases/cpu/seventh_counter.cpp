// error: This core has no such event counter: they are numbered from 0, and the Cortex-A53 has six.
#include <pmu/am62l.hpp>

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void attempt() {
#ifdef MISUSE
  cpu.configure(pmu::counter<6>, pmu::event::inst_retired, pmu::everywhere);
#else
  cpu.configure(pmu::counter<5>, pmu::event::inst_retired, pmu::everywhere);
#endif
}
