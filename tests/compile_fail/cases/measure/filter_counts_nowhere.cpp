// error: The filter selects only Realm contexts, which this core lacks.
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(plan(cortex_a53, el0, only_in(realm, event::inst_retired)));
#else
  static_cast<void>(plan(cortex_a53, el0, only_in(secure, event::inst_retired)));
#endif
}
