// A SysTick that the library has started: its range, and several users at once.
#include <initializer_list>

#include <pmu/compare.hpp>

#include "rig.hpp"

namespace {

pmu::profiler<decltype(pmu::systick), decltype(plan)> second{pmu::systick, plan};

void long_waits() {
  right(ticks_of(pmu::measure(pmu::systick, plan, too_long)), too_long.ticks);
  const auto beyond = measured([] { too_long(), too_long(); });
  marked(beyond, caveat::wrapped);
  is(pmu::at_most(1U << 30, beyond), status::count_not_valid);

  // Each visit within rewinds it, and that moment is not counted.
  restart();
  profile.reset();
  {
    const auto visit = profile.enter(outer);
    too_long();
    visit_elsewhere(inner);
    too_long();
  }
  right(outer.self()[ticks], (2 * too_long.ticks) - 4, oracle_reads);
  marked(visited([] { too_long(), too_long(); }), caveat::wrapped);
  right(visited(run_brief), truth, oracle_reads);
  profile.stop();
}

/// The measurement ends after the profiler that was there first.
void overlapping() {
  restart();
  right(measured([] { visit_elsewhere(inner), profile.stop(), medium(); }), truth, oracle_reads);
  right(inner.total()[ticks], brief.ticks, 1);
  right(measured([] { restart(), medium(); }), truth, oracle_reads);
  right(visited([] { right(ticks_of(measure_elsewhere()), brief.ticks), medium(); }), truth,
        oracle_reads);
  profile.stop();
}

}  // namespace

void two_profilers() {
  restart();
  is(second.start(), status::ok);
  second.reset();
  for (unsigned round = 0; round < 100; ++round) {
    mask();  // The handler is in neither's visits.
    visit_elsewhere(inner);
    visit_briefly(second, beside);
    unmask();
    spin(round * 7);
  }
  for (const region* one : {&inner, &beside}) {
    for (const auto count : {one->minimum()[ticks], one->maximum()[ticks]}) {
      expect(count.valid() && is_near(count, brief.ticks, 1), count, brief.ticks, {});
    }
  }
  second.reset();
  {
    const auto visit = second.enter(beside);
    timed(run_medium);
  }
  right(beside.total()[ticks], truth, oracle_reads);
  profile.stop();
  second.stop();
}

void own_systick() {
  long_waits();
  overlapping();
  two_profilers();
}
