// Any clock as a source of counts. A clock is a value with these members:
//
//   word, counts_down          what `read` gives, and which way that goes
//   patience                   so many readings outlast one tick
//   is_quick                   whether waiting for a tick is cheap
//   start(), stop()            `start` makes it run if it is nobody's, or returns why it cannot
//   read()                     always in as many instructions
//   time_at(reading)           its time, which only rises. It may restart the clock, and then
//                              changes `reading` to match
//   since(earlier, time)       turns `time` into the ticks since an earlier one, and returns the
//                              caveats of those
//   distance(earlier, later)   the ticks between two readings that are close together
//   watch(span, reading)       sets the span of the readings that need no `time_at`
//   is_in_doubt()              whether any count may lack a wrap
//   pace()                     a number that changes when its ticks have become another length
//   expect_interrupts()        links the code for the next, which does nothing without it
//   note_interrupt(by, reading)   for the entry to a handler
//
// `time_at`, and all that follows it, are called with interrupts masked.
#pragma once

#include <cstdint>

#include <pmu/clock/detail/exclusion.hpp>
#include <pmu/plan/ticks.hpp>
#include <pmu/source/source.hpp>

namespace pmu::detail {

/// No span is longer, so 32 bits hold all that happens within one.
inline constexpr std::uint32_t longest_span = 1U << 30;

/// What all clocks that count up, and wrap at a power of two, have in common.
template <unsigned Bits>
struct rising_clock {
  using word = conditional<(Bits > 32), std::uint64_t, std::uint32_t>;
  static constexpr bool counts_down = false;
  static constexpr auto largest = static_cast<word>(ones(Bits));

  static std::uint64_t time_at(word reading) { return reading; }

  /// Nothing shows a wrap, but readings that are this far apart could miss one.
  static unsigned since(std::uint64_t earlier, std::uint64_t& time) {
    time = distance(static_cast<word>(earlier), static_cast<word>(time));
    return time > largest / 2 ? flag(Bits < 64 ? caveat::may_have_wrapped : caveat::disturbed) : 0;
  }

  PMU_INLINE static word distance(word earlier, word later) { return (later - earlier) & largest; }

  static void watch(clock_span<word>& span, word reading) {
    const word before_wrap = Bits == 8 * sizeof(word) ? longest_span : largest - reading;
    span.left = before_wrap < longest_span ? before_wrap : longest_span;
    span.end = reading + span.left;
  }

  static constexpr bool is_in_doubt() { return false; }
  static constexpr std::uint32_t pace() { return 0; }
  static void expect_interrupts() {}
  static void note_interrupt(const void*, word) {}
};

template <class Clock>
[[gnu::noinline]] status check_that_it_moves(const Clock& clock) {
  const auto first = clock.read();
  for (std::uint32_t tries = Clock::patience; tries > 0; --tries) {
    if (clock.read() != first) {
      return status::ok;
    }
  }
  return status::clock_stopped;
}

/// If it fails, the clock is as it was found.
template <class Clock>
status start_and_check(const Clock& clock) {
  if (const status refused = clock.start(); refused != status::ok) {
    return refused;
  }
  const status cause = check_that_it_moves(clock);
  if (cause != status::ok) {
    clock.stop();
  }
  return cause;
}

template <class Clock>
class meter<Clock, void_t<decltype(Clock::counts_down)>> {
 public:
  template <class Layout>
  using Refusal = source_refusal<fault_if(!is_same<Layout, ticks_layout>, source_fault::not_ticks)>;

  static constexpr bool counts_library = true;

  /// While the window is open, `gross` has the time of its first reading, and `enabled` the ticks
  /// that it took to work that out.
  struct readings {
    [[no_unique_address]] Clock clock;
    tally* count;

    PMU_INLINE void open(std::uint64_t) const { begin(clock, count); }

    PMU_INLINE void close(std::uint64_t) const {
      const std::uintptr_t mask = clock.mask_interrupts();
      const typename Clock::word reading = clock.read();
      finish(clock, reading, count, mask);
      __asm__ volatile("");  // A tail call would bring the epilogue before the reading.
    }

   private:
    [[gnu::noinline]] static void begin(Clock clock, tally* count) {
      const std::uintptr_t mask = clock.mask_interrupts();
      typename Clock::word reading = clock.read();
      count->gross = clock.time_at(reading);
      count->enabled = static_cast<std::uint32_t>(clock.distance(reading, clock.read()));
      clock.restore_interrupts(mask);
    }

    [[gnu::noinline]] static void finish(Clock clock, typename Clock::word reading, tally* count,
                                         std::uintptr_t mask) {
      std::uint64_t time = clock.time_at(reading);
      count->caveats = clock.since(count->gross, time) |
                       (clock.is_in_doubt() ? flag(caveat::may_have_wrapped) : 0);
      count->gross = time > count->enabled ? time - count->enabled : 0;
      clock.restore_interrupts(mask);
    }
  };

  template <class Model>
  PMU_INLINE meter(const Clock& clock, Model) : clock_{clock} {}

  status take(const plan_view&, tally* count) {
    const status cause = Clock::is_quick ? start_and_check(clock_) : clock_.start();
    count_ = cause == status::ok ? count : count + 1;  // Results have one to spare.
    return cause;
  }

  static std::uint64_t arm() { return 0; }

  [[nodiscard]] PMU_INLINE readings edges() const { return {clock_, count_}; }

  /// Of a clock that may be slow, only a 0 needs proof.
  status collect(bool is_work) const {
    const bool is_zero = count_->gross == 0;
    if (is_work && (Clock::is_quick || is_zero) && check_that_it_moves(clock_) != status::ok) {
      count_->caveats |= flag(is_zero ? caveat::not_measured : caveat::disturbed);
      return status::clock_stopped;
    }
    return (count_->caveats & flag(caveat::disturbed)) != 0 ? status::counter_disturbed
                                                            : status::ok;
  }

  static bool reads_differently() { return false; }

  void release() const { clock_.stop(); }

 private:
  [[no_unique_address]] Clock clock_;
  tally* count_ = nullptr;
};

/// A profiler asks the clock itself for the rest.
template <class Clock>
class free_running<Clock, void_t<decltype(Clock::counts_down)>> {
 public:
  static constexpr bool has_threads = false;

  constexpr explicit free_running(const Clock& source) : clock{source} {}

  template <class Layout>
  status start(std::uint64_t*) {
    owner_ = exclusion::caller();
    return start_and_check(clock);
  }

  static unsigned end_calibration() { return 0; }
  void stop() const { clock.stop(); }

  [[nodiscard]] PMU_INLINE bool serves_caller() const {
    return is_cortex_m || exclusion::caller() == owner_;
  }
  [[nodiscard]] std::uint64_t core_identity() const { return exclusion::has_cores ? owner_ : 0; }

  [[nodiscard]] PMU_INLINE std::uintptr_t mask_interrupts() const {
    return clock.mask_interrupts();
  }
  PMU_INLINE void restore_interrupts(std::uintptr_t old) const { clock.restore_interrupts(old); }

  [[no_unique_address]] Clock clock;

 private:
  std::uintptr_t owner_ = 0;
};

}  // namespace pmu::detail
