// error: A plan places its own counters, so ask for pmu::wide(event) and not for CHAIN or a
// neighbour.
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(plan(cortex_a53, el0, event::chain));
#else
  static_cast<void>(plan(cortex_a53, el0, wide(event::inst_retired)));
#endif
}
