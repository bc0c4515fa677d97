// The same calls on each kind of clock.
#include <cstdint>

#include <pmu/compare.hpp>

#include "rig.hpp"

namespace {

/// The same code serves any clock.
template <class Clock>
void measure_on(Clock clock) {
  right(ticks_of(pmu::measure(clock, plan, [] {})), 0);
  right(ticks_of(pmu::measure(clock, plan, brief)), brief.ticks);

  results around;
  results within;
  {
    const pmu::scope timing{clock, plan, around};
    brief();
  }
  expect(
      around[ticks].valid() && is_near(around[ticks], brief.ticks, around[ticks].exact() ? 0 : 40),
      around[ticks], brief.ticks, {});
  around = pmu::measure(clock, plan, [&] {
    const std::uint32_t before = timer();
    within = pmu::measure(clock, plan, brief);
    truth = timer() - before;
  });
  right(within[ticks], brief.ticks);
  right(around[ticks], truth, oracle_reads);

  results runs[2][6];
  const auto spread = pmu::repeat(clock, plan, runs[0], pmu::warm_up{1}, brief)[ticks];
  right(spread.minimum, brief.ticks);
  right(spread.maximum, brief.ticks);
  is(pmu::at_most(brief.ticks + 2, spread.maximum), status::ok);
  is(pmu::at_most(brief.ticks - 3, spread.minimum), status::outside_budget);

  const auto both = pmu::compare(clock, plan, runs, pmu::variant("once", brief),
                                 pmu::variant("twice", work<99>{}));
  check::that(both.change(ticks).verdict == pmu::verdict::higher);
  check::equal((both.change(ticks).ratio.millionths() + 50'000) / 100'000, 20);
  check::that(shows(both, pmu::format::table, "higher"));
}

/// There are enough visits for the fast path, and for a 16-bit clock to wrap often.
template <class Profiler>
void profile_on(Profiler& one, region& around, region& within, unsigned rounds = 500) {
  is(one.start(), status::ok);
  one.reset();
  {
    const auto all = one.enter(around);
    for (unsigned round = 0; round < rounds; ++round) {
      visit_briefly(one, within);
    }
  }
  one.stop();
  check::equal(within.calls(), rounds);
  right(within.minimum()[ticks], brief.ticks);
  right(within.maximum()[ticks], brief.ticks, 1);
  right(around.total()[ticks], rounds * brief.ticks, rounds * 50);  // With the loop and the call.
}

void unused_systick() {
  systick::ctrl() = 0;
  systick::load() = 1234;
  measure_on(pmu::systick);
  right(ticks_of(measure_elsewhere()), brief.ticks);
  profile_on(profile, outer, inner);
  check::that(shows(profile, pmu::format::table, "inner"));
  check::that(shows(profile, pmu::format::json, "\"ticks\""));
  check::that(shows(measure_elsewhere(), pmu::format::csv, "ticks"));
  check::equal(systick::ctrl(), 0);
  check::equal(systick::load(), 1234);
  check::equal(systick::val(), 0);
}

struct read_timer {
  [[gnu::always_inline]] std::uint32_t operator()() const { return timer(); }
};
constexpr auto narrow = pmu::clock<16>(read_timer{});
constexpr auto wide = pmu::clock<32>(read_timer{});
pmu::profiler on_narrow{narrow, plan};
pmu::profiler on_wide{wide, plan};
region narrow_regions[]{{plan, "outer"}, {plan, "inner"}};  // It must need no static constructor.
region wide_outer{plan, "outer"}, wide_inner{plan, "inner"};

void timers() {
  turn_off();
  measure_on(narrow);
  profile_on(on_narrow, narrow_regions[0], narrow_regions[1]);
  marked(ticks_of(pmu::measure(narrow, plan, work<200, 5>{})), caveat::may_have_wrapped);

  // The wrap falls on each part of the calibration in turn.
  for (unsigned delay = 100; delay < 60'000; delay += 61) {
    word_at(0x4000'1004) = delay;
    profile_on(on_wide, wide_outer, wide_inner, 20);
  }

  word_at(0x4000'1004) = 100'000;  // So it wraps within each.
  right(ticks_of(pmu::measure(wide, plan, medium)), medium.ticks);
  word_at(0x4000'1004) = 100'000;
  profile_on(on_wide, wide_outer, wide_inner);
}

#ifdef __thumb2__
pmu::profiler on_dwt{pmu::dwt, plan};
region uncounted{plan, "uncounted"};

/// QEMU's reads 0.
void dwt() {
  const results all = pmu::measure(pmu::dwt, plan, brief);
  is(all.outcome(), status::clock_stopped);
  check::that(!all[ticks].valid());
  check::that(shows(all, pmu::format::table, "The clock does not move."));
  is(on_dwt.start(), status::clock_stopped);
  static_cast<void>(on_dwt.enter(uncounted));
  check::that(!uncounted.total()[ticks].valid());
}
#else
void dwt() {}
#endif

}  // namespace

void any_clock() {
  unused_systick();
  timers();
  dwt();
}
