// error: A plan can list at most 256 items.
#include <pmu/run_time_plan.hpp>

pmu::status attempt(const char* text) {
#ifdef MISUSE
  return pmu::parse_plan<257>(pmu::cortex_a53, pmu::el0, text).outcome();
#else
  return pmu::parse_plan<256>(pmu::cortex_a53, pmu::el0, text).outcome();
#endif
}
