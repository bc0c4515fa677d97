// error: A profiler needs a plan that the compiler knows, and not one from pmu::parse_plan.
#include <pmu/profiler.hpp>
#include <pmu/run_time_plan.hpp>

using namespace pmu;

status profile_once(void (*put)(char)) {
#ifdef MISUSE
  const auto wanted = parse_plan(cortex_a53, everywhere, "cycles");
#else
  const auto wanted = plan(cortex_a53, everywhere, event::cpu_cycles);
#endif
  profiler profile{unit{cortex_a53, sysreg(el1)}, wanted};
  region parsing{wanted, "parse"};
  const status outcome = profile.start();
  const auto visit = profile.enter(parsing);
  report(profile, put);
  return outcome;
}
