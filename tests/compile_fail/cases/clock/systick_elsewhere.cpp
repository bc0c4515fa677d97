// error: SysTick and the DWT exist only on a Cortex-M: here use pmu::clock<Bits>(read).
#include <pmu/clock.hpp>

using namespace pmu;

#ifdef MISUSE
constexpr auto timer = systick;
#else
constexpr auto timer = pmu::clock<32>([] { return 0U; });
#endif

auto attempt() {
  return measure(timer, plan(ticks), [] {});
}
