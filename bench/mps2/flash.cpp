// A profiler with four regions. CLOCK is pmu::systick or pmu::dwt, and REPORT adds its table.
#include <pmu/clock.hpp>
#include <pmu/profiler.hpp>

#ifndef CLOCK
#define CLOCK pmu::systick
#endif

extern "C" bool job();

// These are outside the figures.
extern "C" void work();
extern "C" void put(char c);

namespace {

constexpr auto plan = pmu::plan(pmu::ticks);

pmu::profiler profile{CLOCK, plan};
pmu::region all{plan, "0"}, first{plan, "1"}, second{plan, "2"}, third{plan, "3"};

PMU_INLINE void work_in(decltype(all)& where) {
  const auto visit = profile.enter(where);
  work();
}

}  // namespace

bool job() {
  const pmu::status started = profile.start();
  {
    const auto visit = profile.enter(all);
    work_in(first);
    work_in(second);
    work_in(third);
  }
  profile.stop();
#ifdef REPORT
  pmu::report(profile, put);
  return started == pmu::status::ok;
#else
  return started == pmu::status::ok && all.total()[pmu::ticks].exact();
#endif
}
