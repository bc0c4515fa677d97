// error: This core has no such event counter
#include <pmu/cores/cortex_r5.hpp>

using namespace pmu;

void attempt() {
  [[maybe_unused]] constexpr unit cpu{cortex_r5, sysreg(el1)};
#ifdef MISUSE
  cpu.configure(counter<3>, event::inst_retired, everywhere);
#else
  cpu.configure(counter<2>, event::inst_retired, everywhere);
#endif
}
