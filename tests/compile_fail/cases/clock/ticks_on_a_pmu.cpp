// error: Only a clock counts pmu::ticks: a PMU's plan has pmu::event::cpu_cycles.
#include <pmu/clock.hpp>

using namespace pmu;

#ifdef MISUSE
constexpr auto wanted = plan(ticks);
#else
constexpr auto wanted = plan(cortex_a53, el0, event::cpu_cycles);
#endif

auto attempt() {
  return measure(unit{cortex_a53, sysreg(el1)}, wanted, [] {});
}
