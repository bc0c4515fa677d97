// error: A filter is a set, so use &, | and ~ in place of &&, || and !.
#include <pmu/am62l.hpp>

using namespace pmu;

inline constexpr unit cpu{cortex_a53, sysreg(el1)};

void attempt() {
#ifdef MISUSE
  cpu.configure(counter<0>, event::inst_retired, non_secure && el0);
#else
  cpu.configure(counter<0>, event::inst_retired, non_secure & el0);
#endif
}
