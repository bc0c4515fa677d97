// error: The plan leaves so many counters to others that an event has none.
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(plan(cortex_a53, el0, leaving(all_counters(cortex_a53)), event::inst_retired));
#else
  static_cast<void>(plan(cortex_a53, el0,
                         leaving(counter<0> | counter<1> | counter<2> | counter<3> | counter<4>),
                         event::inst_retired));
#endif
}
