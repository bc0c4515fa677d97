// error: Join counters with |, not with a comma.
#include <pmu/am62l.hpp>

using namespace pmu;

inline constexpr unit cpu{cortex_a53, sysreg(el1)};

void attempt() {
#ifdef MISUSE
  cpu.start(counter<0>, counter<1>, cycle_counter);
#else
  cpu.start(counter<0> | counter<1> | cycle_counter);
#endif
}
