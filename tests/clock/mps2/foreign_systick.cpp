// A SysTick that other code owns, and reloads.
#include <cstdint>
#include <initializer_list>

#include "rig.hpp"

namespace {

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
  right(measured_after_tick(run_medium), truth, oracle_reads);
  await_tick();
  right(ticks_of(measure_elsewhere()), brief.ticks);
  const auto count = visited_after_tick(run_medium);
  if (handler == tell) {
    right(count, truth, oracle_reads);
  } else {  // Only the way to the handler's regions is left in.
    right(count, medium.ticks, (handler == enter_two ? 700 : 150) * 14);
    // It joins two stretches at the first interrupt, and each is rounded.
    right(outer.elapsed(), truth - oracle_reads, (2 * oracle_reads) + 2);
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
  await_tick();
  mask();
  spin(hold_for * 10 / 64);
}

/// A tick that was lost must be marked, unless it was taken early in a period.
void critical_sections() {
  give_to_owner(tell);
  restart();
  for (hold_for = period / 10; hold_for < 4 * period; hold_for += period / 7) {
    for (auto* const way : {measured_after_tick, visited_after_tick}) {
      await_tick();
      const auto within = way(hold_tick);
      const std::uint32_t phase = period - systick::val();
      unmask();
      if (hold_for < period / 2) {
        right(within, truth, oracle_reads);
      } else if (phase > period / 4) {
        expect(!within.exact() || is_near(within, truth, oracle_reads), within, truth, {});
      }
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

/// The board's is 1 MHz, so a handler comes before the count has left 0.
void reference_clock() {
  constexpr unsigned slower = 25;
  for (const job handler : {tell, enter_one}) {
    give_to_owner(handler, period / slower, enable | tickint);
    restart();
    const auto count = measured_after_tick(run_medium);
    right(count, truth / slower, 2);
    const auto visit = visited_after_tick(run_medium);
    right(visit, (handler == tell ? truth : medium.ticks) / slower - 14, 100);
    profile.stop();
    check::equal(systick::ctrl(), enable | tickint | systick::countflag);
  }
}

}  // namespace

void svc_handler() {
  right(measured([] { spin(period * 11 / 64); }), truth, oracle_reads);
}

void foreign_systick() {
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
  reference_clock();
}
