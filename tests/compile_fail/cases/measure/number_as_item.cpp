// error: A plan lists events, metrics and pmu::leaving(counters), with every number known at
// compile time.
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(plan(cortex_a53, el0, 8));
#else
  static_cast<void>(plan(cortex_a53, el0, event::inst_retired));
#endif
}
