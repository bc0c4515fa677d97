// error: The function returns fewer bits than the clock has.
#include <pmu/clock.hpp>

using namespace pmu;

#ifdef MISUSE
constexpr auto timer = pmu::clock<33>([] { return 0U; });
#else
constexpr auto timer = pmu::clock<32>([] { return 0U; });
#endif

auto attempt() {
  return measure(timer, plan(ticks), [] {});
}
