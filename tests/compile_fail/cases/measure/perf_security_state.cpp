// error: perf cannot tell security states apart, so filter by level alone, as in pmu::el0.
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  report_perf_command(plan(cortex_a53, non_secure & el0, event::inst_retired), [](char) {});
#else
  report_perf_command(plan(cortex_a53, el0, event::inst_retired), [](char) {});
#endif
}
