// error: The first argument must be a source of counts, such as a pmu::unit, a clock or
// pmu::perf_events{}.
#include <pmu/clock.hpp>

using namespace pmu;

unsigned read_timer();

#ifdef MISUSE
constexpr auto timer = read_timer;
#else
constexpr auto timer = pmu::clock<32>(read_timer);
#endif

auto attempt() {
  return measure(timer, plan(ticks), [] {});
}
