// error: The plan measures this with several filters, so ask for pmu::only_in(filter, it).
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  plan(cortex_a53, el0, only_in(el1, event::inst_retired), only_in(el2, event::inst_retired))
      .pass_of(event::inst_retired);
#else
  plan(cortex_a53, el0, only_in(el1, event::inst_retired), only_in(el2, event::inst_retired))
      .pass_of(only_in(el1, event::inst_retired));
#endif
}
