// error: The filter selects only Realm contexts, which this core lacks.
#include <pmu/am62l.hpp>

void attempt() {
#ifdef MISUSE
  static_assert(pmu::encode(pmu::cortex_a53, pmu::realm) != 1);
#else
  static_assert(pmu::encode(pmu::cortex_a53, pmu::realm | pmu::el0) != 1);
#endif
}
