// A SysTick that is taken, reprogrammed or paused while it is being read.
#include <cstdint>
#include <initializer_list>

#include "rig.hpp"

namespace {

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
  right((way == visited ? visited_after_tick : measured_after_tick)(run_medium), truth,
        oracle_reads);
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

constexpr unsigned slower = 25;  // The board's reference clock, against the core's.

void to_reference_clock() { give_to_owner(tell, period / slower, enable | tickint); }
void to_core_clock() { give_to_owner(tell); }

/// With the LOAD of the core's clock, so that only CLKSOURCE differs.
void to_slow_tick() { give_to_owner(tell, period, enable | tickint); }

/// The calibration is in the old ticks, so even visits that begin later are wrong.
void other_source(job first, job then, unsigned tick_length, bool is_announced) {
  first();
  restart();
  const results across = pmu::measure(pmu::systick, plan, [=] {
    if (is_announced) {
      pmu::systick.hand_over();
    }
    then();
  });
  marked(across[ticks], caveat::disturbed);
  await_tick();
  marked(visited(run_brief), caveat::disturbed);

  // A new start calibrates again, and the sums from before it stay marked until a reset.
  is(profile.start(), status::ok);
  marked(outer.total()[ticks], caveat::disturbed);
  profile.reset();
  await_tick();
  visit_elsewhere(inner);
  right(inner.total()[ticks], brief.ticks / tick_length, 1);
  profile.stop();
}

}  // namespace

void changing_hands() {
  meddling(measured);
  meddling(visited);
  paused_by_its_owner();
  handed_over();
  for (const bool is_announced : {false, true}) {
    other_source(turn_off, to_reference_clock, slower, is_announced);
    other_source(to_core_clock, to_reference_clock, slower, is_announced);
    other_source(to_reference_clock, to_core_clock, 1, is_announced);
  }
  other_source(to_core_clock, to_slow_tick, slower, true);
}
