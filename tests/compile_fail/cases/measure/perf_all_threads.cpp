// error: Conditions and all_threads cannot be given to perf by this library.
#include <pmu/cores.hpp>
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  report_perf_command(plan(pmuv3.with(feature::mtpmu), el0, all_threads(event::inst_retired)),
                      [](char) {});
#else
  report_perf_command(plan(pmuv3.with(feature::mtpmu), el0, event::inst_retired), [](char) {});
#endif
}
