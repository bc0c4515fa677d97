// error: The event is specific to another core, and its number means something else or nothing
// here.
#include <pmu/cores.hpp>
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(plan(cortex_a72, el0, metric::load_stall_share));
#else
  static_cast<void>(plan(cortex_a72, el0, metric::ipc));
#endif
}
