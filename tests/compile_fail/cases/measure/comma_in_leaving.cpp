// error: Join counters with |, not with a comma.
#include <pmu/am62l.hpp>
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(plan(cortex_a53, el0, event::inst_retired, leaving(counter<0>, counter<1>)));
#else
  static_cast<void>(plan(cortex_a53, el0, event::inst_retired, leaving(counter<0> | counter<1>)));
#endif
}
