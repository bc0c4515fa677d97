// error: A clock has from 8 to 64 bits.
#include <pmu/clock.hpp>

using namespace pmu;

#ifdef MISUSE
constexpr auto timer = pmu::clock<7>([] { return 0U; });
#else
constexpr auto timer = pmu::clock<8>([] { return 0U; });
#endif

auto attempt() {
  return measure(timer, plan(ticks), [] {});
}
