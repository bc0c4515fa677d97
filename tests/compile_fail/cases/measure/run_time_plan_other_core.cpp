// error: The plan was made for another core.
#include <pmu/run_time_plan.hpp>

pmu::status attempt(const char* text) {
  constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
#ifdef MISUSE
  return pmu::measure(cpu, pmu::parse_plan(pmu::pmuv3, pmu::el0, text), [] {}).outcome();
#else
  return pmu::measure(cpu, pmu::parse_plan(pmu::cortex_a53, pmu::el0, text), [] {}).outcome();
#endif
}
