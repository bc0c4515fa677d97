// error: The plan does not measure this.
#include <pmu/measure.hpp>

using namespace pmu;

inline constexpr unit cpu{cortex_a53, sysreg(el1)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(measure(cpu, plan(cortex_a53, el0, metric::ipc), [] {})[metric::cpi]);
#else
  static_cast<void>(measure(cpu, plan(cortex_a53, el0, metric::ipc), [] {})[metric::ipc]);
#endif
}
