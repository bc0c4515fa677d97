// error: The plan was made for another core.
#include <pmu/cores.hpp>
#include <pmu/measure.hpp>

using namespace pmu;

inline constexpr unit cpu{cortex_a53, sysreg(el1)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(measure(cpu, plan(cortex_a72, el0, event::inst_retired), [] {}));
#else
  static_cast<void>(measure(cpu, plan(cortex_a53, el0, event::inst_retired), [] {}));
#endif
}
