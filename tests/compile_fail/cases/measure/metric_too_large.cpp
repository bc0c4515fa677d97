// error: A metric needs more counters at once than are free, and its events must share one pass.
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(plan(cortex_a53, el0, wide(metric::frontend_stall_share)));
#else
  static_cast<void>(plan(cortex_a53, el0, wide(metric::interlock_stall_share)));
#endif
}
