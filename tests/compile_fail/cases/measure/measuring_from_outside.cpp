// error: This call runs on the core that it measures, so it needs the system-register bus.
#include <pmu/cores.hpp>
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(
      measure(unit{cortex_a53, mmio(0x1000_c)}, plan(cortex_a53, el0, event::inst_retired), [] {}));
#else
  static_cast<void>(
      measure(unit{cortex_a53, sysreg(el1)}, plan(cortex_a53, el0, event::inst_retired), [] {}));
#endif
}
