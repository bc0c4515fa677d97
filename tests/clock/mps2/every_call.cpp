// All that firmware does with a clock, for test_every_core.py. It is linked, and never run.
#include <cstdint>

#include <pmu/clock.hpp>
#include <pmu/profiler.hpp>

extern "C" bool job();
extern "C" void put(char c);

namespace {

constexpr auto plan = pmu::plan(pmu::ticks);
constexpr auto timer =
    pmu::clock<16>([] { return *reinterpret_cast<volatile std::uint16_t*>(0x4000'1004); });

pmu::profiler profile{pmu::systick, plan, pmu::timeline<16>};
pmu::task_pool pool{plan, pmu::constant<3>};
pmu::region working{plan, "work"}, ticking{plan, "tick"};

template <class Clock>
bool measures(Clock clock) {
  return pmu::measure(clock, plan, [] { put(' '); })[pmu::ticks].exact();
}

}  // namespace

bool job() {
  const pmu::status started = profile.start();
  profile.freeze_when(working, pmu::above(100));
  profile.switch_to(profile.begin_task(pool, "task"));
  pmu::systick.hand_over();
  pmu::systick.handle_interrupt();
  {
    const auto visit = profile.enter(working);
    const auto interrupt = profile.enter_interrupt(ticking);
  }
  profile.stop();
  pmu::report(profile, put);
  pmu::report(profile, put, pmu::format::trace);
#ifdef HAS_CYCLE_COUNTER
  if (!measures(pmu::dwt)) {
    return false;
  }
#endif
  return started == pmu::status::ok && measures(pmu::systick) && measures(timer);
}
