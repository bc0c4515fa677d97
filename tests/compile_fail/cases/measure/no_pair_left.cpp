// error: A 64-bit count needs a free even counter and the odd one above it.
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(plan(cortex_a53, el0, leaving(counter<1> | counter<2> | counter<5>),
                         wide(event::inst_retired)));
#else
  static_cast<void>(
      plan(cortex_a53, el0, leaving(counter<1> | counter<2>), wide(event::inst_retired)));
#endif
}
