// A Cortex-M's SysTick, as a clock.
//
// One that runs is its owner's. It is only read, and never its CTRL, since that would clear
// COUNTFLAG. Its reloads are told by its handler. One that is off becomes the library's, and runs
// with a LOAD of 0, so that it stops at 0 where a wrap would be lost. It is rewound long before.
#pragma once

#include <cstdint>

#include <pmu/base/detail/exception.hpp>
#include <pmu/clock/detail/cortex_m.hpp>
#include <pmu/source/pin.hpp>

namespace pmu {
namespace detail::cortex_m {

/// All users share one, because any of them may be the one to see a reload.
struct systick_state {
  bool is_ours = false;
  bool is_handed_over = false;
  bool is_in_kernel = false;
  bool has_old_tick = false;  ///< One was pending at the hand-over, and tells of no new reload.
  std::uint32_t untold = 0;   ///< Reloads that are counted, and that the handler has yet to tell.
  unsigned loss = 0;
  std::uint32_t left = 0;  ///< Of the period, at `time`.
  std::uint32_t reload = 0;
  const void* teller = nullptr;               ///< The call that told the last reload.
  clock_span<std::uint32_t>* span = nullptr;  ///< Of the profiler that read it last.
  void (*tell)(const void* by, std::uint32_t count) = nullptr;
  unsigned users = 0;
  std::uint32_t found_reload = 0;
  std::uint32_t found_source = 0;
  std::uint32_t pace = 0;  ///< The ticks of a fixed loop, which show what it counts.
  std::uint64_t time = 0;
  std::uint64_t doubted_at = 0;  ///< When it was last found that time may be missing.
  std::uint64_t lost_at = 0;     ///< When it was last found that time is missing.
};

// As a member it would make GCC print a note on the ABI wherever the clock is passed.
inline systick_state state;

class systick_clock : public core_clock {
 public:
  using word = std::uint32_t;
  static constexpr bool counts_down = true;

  /// Call it once from SysTick's handler, unless that calls a profiler's `enter_interrupt`. Without
  /// either, nothing shows how many reloads a count spans.
  PMU_INLINE static void handle_interrupt() {
    require_target();
    const std::uintptr_t mask = mask_interrupts();
    tell(&state, read());
    restore_interrupts(mask);
  }

  /// Says that an RTOS is about to take SysTick, and that the moment until then is nobody's time.
  /// Interrupts must stay masked until then.
  static void hand_over() {
    const std::uintptr_t mask = mask_interrupts();
    word count = read();
    time_at(count);
    // A tick that came after this call would pass for the RTOS's first, so wait for one that is
    // near.
    const word near = load() / 8;
    for (word tries = near * 8; read() - 1 < near && tries != 0; --tries) {
    }
    state.has_old_tick = scs.read(icsr.pendstset) != 0;
    state.is_handed_over = true;
    state.reload = state.is_ours ? 0 : unknown;  // The RTOS may choose the same LOAD.
    restore_interrupts(mask);
  }

  /// In an RTOS's own critical section, a tick may wait for the profiler as it may for a handler.
  static void note_kernel(bool is_inside) { state.is_in_kernel = is_inside; }

  PMU_INLINE static status start() {
    require_target();
    take();
    return status::ok;
  }

  static void stop() {
    const std::uintptr_t mask = mask_interrupts();
    if (--state.users == 0 && state.is_ours && load() == 0) {
      state.is_ours = false;
      set_up(state.found_reload);
      scs.write(syst_csr.enable(constant<0>), syst_csr.clksource(unchecked(state.found_source)));
    }
    restore_interrupts(mask);
  }

  PMU_INLINE static word read() { return scs.read(syst_cvr).bits(); }

  [[gnu::noinline]] static std::uint64_t time_at(word& count) {
    systick_state& all = *pin(&state);
    word last = all.left;
    if (all.span != nullptr) {  // Its next visit must come here, to learn what happens now.
      last = all.span->end + all.span->left;
      all.span->end = unknown;
      all.span = nullptr;
    }
    const word reload = load();
    // A period begins at the count 0, as the exception becomes pending.
    const word left = count != 0 ? count : reload + 1;
    const word raised = scs.read(icsr.pendstset);
    const word pending = read() - 1 < left ? raised : 0;  // It may have risen since the reading.
    word before = all.left;
    all.left = left;
    const bool is_changed = reload != all.reload || (all.is_ours && !runs_as_set_up());
    if (is_changed) {
      before += (left > reload ? left : reload) + 1 - last;
      all.reload = reload;
      all.is_ours = false;
      all.untold = pending;
      all.teller = nullptr;
    } else if (left > last || pending > all.untold) {
      before += reload + 1;
      ++all.untold;
    }
    const std::uint64_t time = all.time += before - left;
    // Only in a handler can a tick have been taken and not yet told.
    const bool is_in_thread = exception_number() == 0;
    const word most_untold = pin(is_in_thread ? raised : 1);
    const unsigned delay = is_in_thread && !all.is_in_kernel ? thread_delay : handler_delay;
    if (pending != 0 && is_late(all, delay)) {
      all.doubted_at = time;
    }
    if (all.untold > most_untold) {
      all.untold = most_untold;
      all.teller = nullptr;
      all.doubted_at = time;
    }
    unsigned loss = 0;
    if ((is_changed || all.is_handed_over) && (has_new_pace() || !all.is_handed_over)) {
      loss = flag(caveat::disturbed);
    }
    if (all.is_ours && left < lowest_own) {
      loss = pin(left == 1 ? flag(caveat::wrapped) : 0);
      all.left = count = rewind();
    }
    if (pin(loss) != 0) {
      all.loss = loss;
      all.lost_at = time;
    }
    return time;
  }

  static unsigned since(std::uint64_t earlier, std::uint64_t& time) {
    time -= earlier;
    return (state.doubted_at > earlier ? flag(caveat::may_have_wrapped) : 0) |
           (state.lost_at > earlier ? state.loss : 0);
  }

  /// It has no branch, so that what follows a reading has a constant length.
  PMU_INLINE static word distance(word earlier, word later) {
    const word fall = earlier - later;
    word has_reloaded = 0 - (fall >> 31);
    __asm__("" : "+r"(has_reloaded));  // Else Clang branches on it, for a Cortex-M0.
    return fall + (has_reloaded & (state.reload + 1));
  }

  static void watch(clock_span<word>& span, word) {
    if (state.span != nullptr) {
      state.span->end = unknown;
    }
    span.end = state.is_ours ? lowest_own : 1;
    span.left = state.left - span.end;
    state.span = &span;
  }

  static bool is_in_doubt() { return !state.is_ours && state.teller == nullptr; }

  static std::uint32_t pace() { return state.pace; }

  static void expect_interrupts() { state.tell = tell; }

  PMU_INLINE static void note_interrupt(const void* by, word count) {
    if (state.tell != nullptr) {
      state.tell(by, count);
    }
  }

 private:
  static constexpr word largest = row<syst_rvr_t::reload>::largest;
  static constexpr word lowest_own = (largest + 1) / 8 * 7;
  static constexpr word unknown = 1U << 31;

  // How long a tick may wait, as a shift of the period. In thread mode only a critical section can
  // hold it up, but any handler may.
  static constexpr unsigned thread_delay = 6;
  static constexpr unsigned handler_delay = 1;

  PMU_INLINE static word load() { return scs.read(syst_rvr).bits(); }

  PMU_INLINE static bool runs_as_set_up() {
    return scs.read(syst_csr).matches(syst_csr.enable(constant<1>), syst_csr.tickint(constant<0>),
                                      syst_csr.clksource(constant<1>));
  }

  /// A new owner may choose another CLKSOURCE, and CTRL must not be read to find out. Caches and
  /// the bus change a loop's time too, but not twofold.
  [[gnu::noinline]] static bool has_new_pace() {
    const word first = read();
    for (word rounds = 128; pin(--rounds) != 0;) {
    }
    word ticks = first - read();
    ticks += ticks > largest ? load() + 1 : 0;
    if (ticks / 2 <= state.pace && state.pace / 2 <= ticks) {
      return false;
    }
    state.pace = ticks;
    return true;
  }

  /// A tick that has waited this long may have waited for whole periods too.
  PMU_INLINE static bool is_late(const systick_state& all, unsigned delay) {
    return all.left + (all.reload >> delay) < all.reload;
  }

  /// A reload does not show if nobody has read the clock for a period. Then only its caller tells
  /// a new run of the handler from a second call in the same run.
  [[gnu::noinline]] static void tell(const void* by, word count) {
    systick_state& all = state;
    if (!is_in_systick()) {
      return;
    }
    time_at(count);
    if (all.untold == 0 && !all.has_old_tick) {
      if (all.teller != nullptr && all.teller != by) {
        return;
      }
      all.time += all.reload + 1;
    }
    all.untold = 0;
    all.is_handed_over = all.has_old_tick = false;
    all.teller = by;
    if (is_late(all, handler_delay)) {
      all.doubted_at = all.time;
    }
  }

  PMU_INLINE static void set_up(word reload) {
    scs.write(syst_csr.enable(constant<0>), syst_csr.clksource(constant<1>));
    scs.write(syst_rvr.reload(unchecked(reload)));
    scs.write(syst_cvr.current(constant<0>));
  }

  /// Returns the count, which is 0 if SysTick is absent.
  [[gnu::noinline]] static word rewind() {
    set_up(largest);
    scs.write(syst_csr.enable(constant<1>), syst_csr.clksource(constant<1>));
    for (word tries = 128; read() == 0 && --tries != 0;) {
    }
    scs.write(syst_rvr.reload(constant<0>));
    return read();
  }

  /// One that is off but has TICKINT set has only been paused by its owner.
  static void take() {
    systick_state& all = *pin(&state);
    const status motion =
        pin(load() != 0 ? check_that_it_moves(systick_clock{}) : status::clock_stopped);
    const std::uintptr_t mask = mask_interrupts();
    ++all.users;
    if (motion != status::ok) {
      const auto control = scs.read(syst_csr);
      if (control.matches(syst_csr.enable(constant<0>), syst_csr.tickint(constant<0>))) {
        all.found_source = control[syst_csr.clksource];
        all.found_reload = load();
        all.reload = unknown;
        all.is_handed_over = false;
        word count = rewind();
        time_at(count);
        all.is_ours = true;
      }
    }
    has_new_pace();
    restore_interrupts(mask);
  }
};

}  // namespace detail::cortex_m

inline constexpr detail::cortex_m::systick_clock systick{};

}  // namespace pmu
