// error: A plan begins with its core and its filter, as in pmu::plan(pmu::cortex_a53,
#include <pmu/am62l.hpp>
#include <pmu/measure.hpp>

using namespace pmu;

inline constexpr unit cpu{cortex_a53, sysreg(el1)};

void attempt() {
#ifdef MISUSE
  constexpr auto planned = plan(cpu, el0, event::inst_retired);
  static_cast<void>(measure(cpu, planned, [] {})[event::inst_retired]);
#else
  constexpr auto planned = plan(cortex_a53, el0, event::inst_retired);
  static_cast<void>(measure(cpu, planned, [] {})[event::inst_retired]);
#endif
}
