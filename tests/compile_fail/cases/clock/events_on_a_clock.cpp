// error: A clock counts only ticks, so its plan is pmu::plan(pmu::ticks).
#include <pmu/clock.hpp>

using namespace pmu;

constexpr auto timer = pmu::clock<32>([] { return 0U; });

#ifdef MISUSE
constexpr auto wanted = plan(cortex_a53, el0, event::cpu_cycles);
#else
constexpr auto wanted = plan(ticks);
#endif

auto attempt() {
  return measure(timer, wanted, [] {});
}
