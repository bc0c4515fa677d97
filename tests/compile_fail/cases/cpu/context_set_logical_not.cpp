// error: A filter is a set, so use &, | and ~ in place of &&, || and !.
#include <pmu/am62l.hpp>

using namespace pmu;

inline constexpr unit cpu{cortex_a53, sysreg(el1)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(cpu.configure(cycle_counter, !contexts(cortex_a53, el0)));
#else
  static_cast<void>(cpu.configure(cycle_counter, ~contexts(cortex_a53, el0)));
#endif
}
