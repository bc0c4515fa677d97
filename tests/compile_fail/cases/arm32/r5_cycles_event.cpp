// error: This core does not implement the event.
#include <pmu/cores/cortex_r5.hpp>

using namespace pmu;

void attempt() {
  [[maybe_unused]] constexpr unit cpu{cortex_r5, sysreg(el1)};
#ifdef MISUSE
  cpu.configure(counter<0>, event::cpu_cycles, everywhere);
#else
  cpu.configure(cycle_counter, everywhere);
#endif
}
