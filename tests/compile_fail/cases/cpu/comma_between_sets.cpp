// error: Join counters with |, not with a comma.
#include <pmu/am62l.hpp>

using namespace pmu;

inline constexpr unit cpu{cortex_a53, sysreg(el1)};

void attempt() {
#ifdef MISUSE
  cpu.clear_overflows((cpu.enabled(), cpu.overflows()));
#else
  cpu.clear_overflows((cpu.enabled() | cpu.overflows()));
#endif
}
