// error: The plan has nothing to count.
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(plan(cortex_a53, el0, leaving(counter<0>)));
#else
  static_cast<void>(plan(cortex_a53, el0, leaving(counter<0>), event::inst_retired));
#endif
}
