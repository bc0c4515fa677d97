// error: A formula has at least one event, and joins only events, metrics and constants such as
// 4_c; pmu::wide and pmu::only_in go around it.
#include <pmu/cores/neoverse_v2.hpp>
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(plan(neoverse_v2, el0, formula("slots", 8 * event::cpu_cycles)));
#else
  static_cast<void>(plan(neoverse_v2, el0, formula("slots", 8_c * event::cpu_cycles)));
#endif
}
