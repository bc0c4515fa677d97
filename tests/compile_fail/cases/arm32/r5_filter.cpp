// error: This core's PMU has no filter, so it can count only pmu::everywhere.
#include <pmu/cores/cortex_r5.hpp>

using namespace pmu;

void attempt() {
  [[maybe_unused]] constexpr unit cpu{cortex_r5, sysreg(el1)};
#ifdef MISUSE
  cpu.configure(counter<0>, event::inst_retired, el0);
#else
  cpu.configure(counter<0>, event::inst_retired, everywhere);
#endif
}
