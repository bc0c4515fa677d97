// error: This core cannot chain two counters, so use pmu::total for a 64-bit count.
#include <pmu/chain.hpp>
#include <pmu/cores/cortex_a15.hpp>

using namespace pmu;

void attempt() {
  [[maybe_unused]] constexpr unit cpu{cortex_a15, sysreg(el1)};
#ifdef MISUSE
  static_cast<void>(configure_pair(cpu, counter<0>, event::inst_retired, el0));
#else
  cpu.configure(counter<0>, event::inst_retired, el0);
#endif
}
