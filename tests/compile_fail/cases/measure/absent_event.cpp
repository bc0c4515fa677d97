// error: This core does not implement the event.
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(plan(cortex_a53, el0, event::br_retired));
#else
  static_cast<void>(plan(cortex_a53, el0, event::br_pred));
#endif
}
