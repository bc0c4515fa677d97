// error: A chained pair is named by its even counter, and needs the odd one above it.
#include <pmu/chain.hpp>
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit cpu{cortex_a53, sysreg(el1)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(configure_pair(cpu, counter<1>, event::inst_retired, el0));
#else
  static_cast<void>(configure_pair(cpu, counter<2>, event::inst_retired, el0));
#endif
}
