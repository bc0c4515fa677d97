// What the tests share: SysTick's owner, the two ways to count a job, and the oracle's count of it.
#pragma once

#include <cstdint>

#include "board.hpp"
#include "expect.hpp"

using pmu::caveat;
using pmu::status;
using pmu::ticks;
using systick::core_clock;
using systick::enable;
using systick::tickint;

constexpr std::uint32_t period = 25'000;
constexpr std::uint32_t interrupting = enable | tickint | core_clock;
constexpr unsigned oracle_reads = 40;  // The ticks around TIMER1's two readings.

inline region outer{plan, "outer"}, inner{plan, "inner"}, beside{plan, "beside"};
inline region tick{plan, "tick"}, tock{plan, "tock"};

inline void (*volatile on_tick)();
inline volatile unsigned ticks_taken;

inline void say_nothing() {}
inline void tell() { pmu::systick.handle_interrupt(); }
inline void enter_one() { const auto visit = profile.enter_interrupt(tick); }
inline void enter_other() { const auto visit = profile.enter_interrupt(tock); }
inline void enter_two() { enter_one(), enter_other(), tell(); }
inline void enter_either() { ticks_taken % 2 == 0 ? enter_one() : enter_other(); }

inline void give_to_owner(void (*handler)(), std::uint32_t length = period,
                          std::uint32_t control = interrupting) {
  on_tick = handler;
  systick::set_up(length, control);
}

inline void turn_off() { systick::set_up(1, core_clock); }

/// Ends early in a period.
inline void await_tick() {
  for (const unsigned before = ticks_taken; ticks_taken == before;) {
  }
}

inline void restart() {
  profile.stop();
  is(profile.start(), status::ok);
  profile.reset();
}

using job = void (*)();
inline std::uint32_t truth;

[[gnu::noinline]] inline void timed(job what) {
  const std::uint32_t before = timer();
  what();
  truth = timer() - before;
}

inline pmu::event_count measured(job what) {
  return ticks_of(pmu::measure(pmu::systick, plan, [=] { timed(what); }));
}

inline pmu::event_count visit_once(job what) {
  {
    const auto visit = profile.enter(outer);
    timed(what);
  }
  return outer.total()[ticks];
}

inline pmu::event_count visited(job what) { return profile.reset(), visit_once(what); }

// A tick that falls as the count begins is taken before the oracle's first reading. These begin
// well before the next one.
inline pmu::event_count measured_after_tick(job what) { return await_tick(), measured(what); }
inline pmu::event_count visited_after_tick(job what) {
  return profile.reset(), await_tick(), visit_once(what);
}

inline void run_brief() { brief(); }
inline void run_medium() { medium(); }

/// A function of its own, so that none of its caller's instructions can drift in.
template <class Profiler>
[[gnu::noinline]] void visit_briefly(Profiler& one, region& where) {
  const auto visit = one.enter(where);
  brief();
}

// Each is the file of its name.
void any_clock();
void own_systick();
void foreign_systick();
void changing_hands();

void two_profilers();  // In own_systick.cpp.
