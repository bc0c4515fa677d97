// error: The top-down constants of this core are not known, so write your own pmu::formula of its
// slot events.
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(plan(pmuv3, el0, metric::backend_bound));
#else
  static_cast<void>(
      plan(pmuv3, el0, formula("backend", event::stall_slot_backend / event::stall_slot)));
#endif
}
