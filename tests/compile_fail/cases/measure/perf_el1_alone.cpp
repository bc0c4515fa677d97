// error: perf counts EL3 exactly when it counts EL1, so name both or neither.
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  report_perf_command(plan(cortex_a53, el1, event::inst_retired), [](char) {});
#else
  report_perf_command(plan(cortex_a53, el1 | el3, event::inst_retired), [](char) {});
#endif
}
