// The clocks of a Cortex-M under QEMU. An expected count is 3.2 ticks for each instruction, or else
// what TIMER1 has counted meanwhile.
#include <cstdint>
#include <initializer_list>

#include <pmu/compare.hpp>

#include "board.hpp"
#include "expect.hpp"

using pmu::caveat;
using pmu::status;
using pmu::ticks;
using systick::core_clock;
using systick::enable;
using systick::tickint;

pmu::profiler<decltype(pmu::systick), decltype(plan)> profile{pmu::systick, plan};

namespace {

constexpr std::uint32_t period = 25'000;
constexpr std::uint32_t interrupting = enable | tickint | core_clock;
constexpr unsigned oracle_reads = 40;  // The ticks around TIMER1's two readings.

pmu::profiler<decltype(pmu::systick), decltype(plan)> second{pmu::systick, plan};
region outer{plan, "outer"}, inner{plan, "inner"}, beside{plan, "beside"};
region tick{plan, "tick"}, tock{plan, "tock"};

void (*volatile on_tick)();
volatile unsigned ticks_taken;

void say_nothing() {}
void tell() { pmu::systick.handle_interrupt(); }
void enter_one() { const auto visit = profile.enter_interrupt(tick); }
void enter_other() { const auto visit = profile.enter_interrupt(tock); }
void enter_two() { enter_one(), enter_other(), tell(); }
void enter_either() { ticks_taken % 2 == 0 ? enter_one() : enter_other(); }

void give_to_owner(void (*handler)(), std::uint32_t length = period,
                   std::uint32_t control = interrupting) {
  on_tick = handler;
  systick::set_up(length, control);
}

void turn_off() { systick::set_up(1, core_clock); }

/// Ends early in a period.
void await_tick() {
  for (const unsigned before = ticks_taken; ticks_taken == before;) {
  }
}

void restart() {
  profile.stop();
  is(profile.start(), status::ok);
  profile.reset();
}

using job = void (*)();
std::uint32_t truth;

[[gnu::noinline]] void timed(job what) {
  const std::uint32_t before = timer();
  what();
  truth = timer() - before;
}

pmu::event_count measured(job what) {
  return ticks_of(pmu::measure(pmu::systick, plan, [=] { timed(what); }));
}

pmu::event_count visited(job what) {
  profile.reset();
  {
    const auto visit = profile.enter(outer);
    timed(what);
  }
  return outer.total()[ticks];
}

void run_brief() { brief(); }
void run_medium() { medium(); }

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

/// A function of its own, so that none of its caller's instructions can drift in.
template <class Profiler>
[[gnu::noinline]] void visit_briefly(Profiler& one, region& where) {
  const auto visit = one.enter(where);
  brief();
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

void own_systick() {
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

void owner_that_tells_nothing(std::uint32_t control) {
  give_to_owner(say_nothing, period, control);
  medium();
  const auto count = ticks_of(measure_elsewhere());
  marked(count, caveat::may_have_wrapped);
  check::that(is_near(count, brief.ticks, oracle_reads * 2));
  marked(measured(run_medium), caveat::may_have_wrapped);
  restart();
  marked(visited(run_medium), caveat::may_have_wrapped);
  check::that(shows(profile, pmu::format::table, "may have wrapped"));
  profile.stop();
  mask();
  medium();
  static_cast<void>(measured(run_brief));
  check::equal(systick::ctrl(), control | systick::countflag);
  check::equal(systick::load(), period - 1);
  unmask();
}

void owner_that_tells(void (*handler)()) {
  give_to_owner(handler);
  restart();
  right(measured(run_medium), truth, oracle_reads);
  await_tick();
  right(ticks_of(measure_elsewhere()), brief.ticks);
  await_tick();
  const auto count = visited(run_medium);
  if (handler == tell) {
    right(count, truth, oracle_reads);
  } else {  // Only the way to the handler's regions is left in.
    right(count, medium.ticks, (handler == enter_two ? 700 : 150) * 14);
    right(outer.elapsed(), truth - oracle_reads, 2 * oracle_reads);
  }
  profile.stop();
  check::equal(systick::ctrl(), interrupting | systick::countflag);
  check::equal(systick::load(), period - 1);
}

/// The reload falls on each instruction of the library in turn.
void every_phase(void (*handler)()) {
  give_to_owner(handler);
  restart();
  await_tick();
  for (unsigned step = 0; step < 1400; ++step) {
    const auto wait = [&] {
      await_tick();
      spin(((systick::val() * 10) / 64) - (step / 2) - 20);
      if (step % 2 != 0) {
        NOPS(1);
      }
    };
    wait();
    const auto count = measured(run_brief);
    expect(count.exact() && count.value() + 2 >= truth && count.value() < truth + (period / 4),
           count, truth, {});
    wait();
    visit_elsewhere(inner);
  }
  right(inner.minimum()[ticks], brief.ticks);
  right(inner.maximum()[ticks], brief.ticks, handler == tell ? period / 8 : 150);
  profile.stop();
}

unsigned hold_for;

void hold_tick() {
  mask();
  spin(hold_for * 10 / 64);
}

/// A tick that was lost must be marked, unless it was taken early in a period.
void critical_sections() {
  give_to_owner(tell);
  restart();
  for (hold_for = period / 10; hold_for < 4 * period; hold_for += period / 7) {
    for (auto* const way : {measured, visited}) {
      await_tick();
      await_tick();
      const auto within = way(hold_tick);
      const std::uint32_t phase = period - systick::val();
      unmask();
      if (hold_for < period / 2) {
        right(within, truth, oracle_reads);
      } else if (phase > period / 4) {
        expect(!within.exact() || is_near(within, truth, oracle_reads), within, truth, {});
      }
      await_tick();
      const auto around = way([] { hold_tick(), unmask(); });
      const std::uint32_t late = period - systick::val();
      if (hold_for < period * 11 / 10) {
        right(around, truth, oracle_reads);
      } else if (late > period * 8 / 10) {
        expect(!around.exact() || is_near(around, truth, oracle_reads), around, truth, {});
      }
    }
  }
  profile.stop();
}

/// A handler outlasts a period, and ends later in the next than it began.
void long_handler() {
  give_to_owner(tell);
  await_tick();
  __asm__ volatile("svc 0" ::: "memory");
}

void meddling(pmu::event_count (*way)(job)) {
  const auto begin = [&](void (*handler)()) {
    profile.stop();
    turn_off();
    if (handler != nullptr) {
      give_to_owner(handler);
      await_tick();
    }
    if (way == visited) {
      restart();
    }
  };
  begin(nullptr);
  marked(way([] { give_to_owner(tell), medium(); }), caveat::disturbed);
  right(way(run_medium), truth, oracle_reads);
  profile.stop();
  check::equal(systick::ctrl() & interrupting, interrupting);
  check::equal(systick::load(), period - 1);

  for (const job change : {+[] { systick::load() = 999; }, +[] { systick::ctrl() = core_clock; },
                           +[] { systick::ctrl() = enable; }}) {
    begin(nullptr);
    marked(way(change), caveat::disturbed);
  }
  for (const job change :
       {+[] { systick::load() = 9'999, medium(); }, +[] { systick::load() = 999; },
        +[] { give_to_owner(tell, 2 * period); }, +[] { systick::load() = 0, medium(); },
        +[] { brief(), systick::ctrl() = tickint | core_clock, brief(); }}) {
    begin(tell);
    const auto count = way(change);
    marked(count, caveat::disturbed);
    check::that(count.value() < 2 * medium.ticks);
    profile.stop();
    check::that((systick::ctrl() & tickint) != 0);
  }
  begin(tell);
  check::that(!way([] { brief(), systick::val() = 0, brief(); }).exact());
  begin(tell);
  check::that(!way([] { on_tick = say_nothing, await_tick(); }).exact() || way == visited);
  profile.stop();
}

void paused_by_its_owner() {
  give_to_owner(tell, period, tickint | core_clock);
  const results all = measure_elsewhere();
  is(all.outcome(), status::clock_stopped);
  check::that(!all[ticks].valid());
  is(profile.start(), status::clock_stopped);
  check::equal(systick::ctrl(), tickint | core_clock);
  check::equal(systick::load(), period - 1);
}

/// The last owner's tick comes before, during or after the hand-over. With 0 there is no such
/// owner.
void handed_over() {
  for (unsigned left = 0; left < 6000; left += 100) {
    turn_off();
    if (left != 0) {
      give_to_owner(enter_one);
    }
    restart();
    while (left != 0 && systick::val() > left) {
    }
    {
      const auto visit = profile.enter(outer);
      mask();  // As a kernel does.
      pmu::systick.hand_over();
      give_to_owner(enter_one);
      unmask();
      medium();
    }
    right(outer.total()[ticks], medium.ticks, 3000);
    profile.stop();
  }
}

/// The board's is 1 MHz, so a handler comes before the count has left 0.
void reference_clock() {
  constexpr unsigned slower = 25;
  for (const job handler : {tell, enter_one}) {
    give_to_owner(handler, period / slower, enable | tickint);
    restart();
    const auto count = measured(run_medium);
    right(count, truth / slower, 2);
    const auto visit = visited(run_medium);
    right(visit, (handler == tell ? truth : medium.ticks) / slower - 14, 100);
    profile.stop();
    check::equal(systick::ctrl(), enable | tickint | systick::countflag);
  }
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

void systick_handler() {
  on_tick();
  ticks_taken = ticks_taken + 1;
}

void svc_handler() {
  right(measured([] { spin(period * 11 / 64); }), truth, oracle_reads);
}

int run() {
  start_timer();
  own_systick();
  long_waits();
  overlapping();
  two_profilers();
  owner_that_tells_nothing(interrupting);
  owner_that_tells_nothing(enable | core_clock);
  for (const job handler : {tell, enter_one, enter_two, enter_either}) {
    owner_that_tells(handler);
  }
  give_to_owner(tell);
  two_profilers();
  every_phase(tell);
  every_phase(enter_one);
  critical_sections();
  long_handler();
  meddling(measured);
  meddling(visited);
  paused_by_its_owner();
  handed_over();
  reference_clock();
  timers();
  dwt();
  return check::verdict();
}
