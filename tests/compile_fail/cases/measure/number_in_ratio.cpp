// error: Each side of a ratio is an event, or pmu::sum of at most seven events.
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(ratio("r", event::inst_retired, 2));
#else
  static_cast<void>(ratio("r", event::inst_retired, event::br_pred));
#endif
}
