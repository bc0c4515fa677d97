// error: encode takes a core, such as pmu::cortex_a53, and not a unit.
#include <pmu/am62l.hpp>

using namespace pmu;

inline constexpr unit cpu{cortex_a53, sysreg(el1)};

auto attempt() {
#ifdef MISUSE
  return encode(cpu, non_secure & el0);
#else
  return encode(cortex_a53, non_secure & el0);
#endif
}
