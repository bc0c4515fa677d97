// error: A clock is read by a function that takes nothing and returns an integer.
#include <pmu/clock.hpp>

using namespace pmu;

#ifdef MISUSE
constexpr auto timer = pmu::clock<32>([] { return 0.5; });
#else
constexpr auto timer = pmu::clock<32>([] { return 0U; });
#endif

auto attempt() {
  return measure(timer, plan(ticks), [] {});
}
