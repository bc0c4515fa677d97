// A Cortex-M's SysTick, as a clock.
//
// One that runs is its owner's. It is only read, and never its CTRL, since that would clear
// COUNTFLAG. Its reloads are told by its handler. One that is off becomes the library's, and runs
// with a LOAD of 0, so that it stops at 0 where a wrap would be lost. It is rewound long before.
#pragma once

#include <cstdint>

#include <pmu/clock/detail/cortex_m.hpp>

namespace pmu {
namespace detail::cortex_m {

/// All users share it, because any of them may be the one to see a reload.
struct systick_state {
  std::uint64_t end = 0;         ///< The time at which the count reaches 0.
  std::uint64_t doubted_at = 0;  ///< When it was last found that time may be missing.
  std::uint64_t lost_at = 0;     ///< When it was last found that time is missing.
  std::uint32_t count = 0;       ///< The last that was seen.
  std::uint32_t reload = 0;
  int untold = 0;                             ///< Reloads that the handler has yet to tell.
  const void* teller = nullptr;               ///< The one call that counts as the handler's.
  clock_span<std::uint32_t>* span = nullptr;  ///< Of the profiler that read it last.
  unsigned users = 0;
  std::uint32_t found_reload = 0;
  caveat loss{};
  bool is_handed_over = false;
};

class systick_clock : public core_clock {
 public:
  using word = std::uint32_t;
  static constexpr bool counts_down = true;

  /// Call it once from SysTick's handler, unless that calls a profiler's `enter_interrupt`. Without
  /// either, nothing shows how many reloads a count spans.
  PMU_INLINE static void handle_interrupt() {
    require_target();
    const std::uintptr_t mask = mask_interrupts();
    note_interrupt(&state, read());
    restore_interrupts(mask);
  }

  /// Says that an RTOS is about to take SysTick, and that the moment until then is nobody's time.
  static void hand_over() { state.is_handed_over = true; }

  PMU_INLINE static status start() {
    require_target();
    return take();
  }

  static void stop() {
    const std::uintptr_t mask = mask_interrupts();
    if (--state.users == 0 && scs.read(syst_rvr).bits() == 0) {
      scs.write(syst_csr.enable(constant<0>), syst_csr.clksource(constant<1>));
      scs.write(syst_rvr.reload(truncated(state.found_reload)));
    }
    restore_interrupts(mask);
  }

  PMU_INLINE static word read() { return scs.read(syst_cvr).bits(); }

  [[gnu::noinline]] static std::uint64_t time_at(word& count) {
    systick_state& all = state;
    if (all.span != nullptr) {  // Its next visit must come here, to learn what happens now.
      all.count = all.span->end + all.span->left;
      all.span->end = no_count;
      all.span = nullptr;
    }
    const word reload = scs.read(syst_rvr).bits();
    bool is_doubtful = is_pending() && is_late();
    caveat loss{};
    if (reload != all.reload) {
      all.end = all.end - all.count + reload + 1;
      all.untold = is_pending() ? 1 : 0;
      is_doubtful = !all.is_handed_over;
      loss = all.reload != 0 ? caveat::disturbed : loss;
      all.reload = reload;
    } else if (count > all.count) {
      all.end += reload + 1;
      if (++all.untold > 1) {
        all.untold = 1;
        all.teller = nullptr;
        is_doubtful = true;
      }
    }
    const std::uint64_t time = all.end - count;
    if (reload == 0 && count < lowest_own && all.users != 0) {
      loss = count == 0 ? caveat::wrapped : loss;
      count = rewind();
      all.end = time + count;
    }
    all.count = count;
    if (is_doubtful) {
      all.doubted_at = time;
    }
    if (loss != caveat{}) {
      all.loss = loss;
      all.lost_at = time;
    }
    return time;
  }

  static unsigned since(std::uint64_t earlier, std::uint64_t& time) {
    time -= earlier;
    return (state.doubted_at > earlier ? flag(caveat::may_have_wrapped) : 0) |
           (state.lost_at > earlier ? flag(state.loss) : 0);
  }

  /// It has no branch, so that what follows a reading has a constant length.
  PMU_INLINE static word distance(word earlier, word later) {
    const word fall = earlier - later;
    return fall + ((0 - (fall >> 31)) & (state.reload + 1));
  }

  static void watch(clock_span<word>& span, word count) {
    span.end = state.reload == 0 ? lowest_own : 0;
    span.left = count - span.end;
    state.span = &span;
  }

  static bool is_in_doubt() { return state.reload != 0 && state.teller == nullptr; }

  /// A handler may enter several regions, so only the first to come counts.
  static void note_interrupt(const void* by, word count) {
    systick_state& all = state;
    if (!scs.read(icsr).matches(icsr.vectactive.systick) ||
        (all.teller != nullptr && all.teller != by)) {
      return;
    }
    time_at(count);
    all.teller = by;
    // With a slow clock, the handler may come before the reload.
    if (--all.untold < (count == 0 ? -1 : 0)) {
      ++all.untold;
      all.end += all.reload + 1;
    }
    if (is_late()) {
      all.doubted_at = all.end - count;
    }
  }

 private:
  static constexpr word largest = row<syst_rvr_t::reload>::largest;
  static constexpr word lowest_own = (largest + 1) / 8 * 7;
  static constexpr word no_count = 1U << 31;

  static bool is_pending() { return scs.read(icsr.pendstset) != 0; }

  /// A tick that has waited this long may have waited for whole periods too. Only a critical
  /// section can hold one up in thread mode, and nobody reads the clock meanwhile.
  static bool is_late() {
    const unsigned shift = scs.read(icsr).matches(icsr.vectactive.none) ? 6 : 1;
    return read() - 1 < state.reload - (state.reload >> shift);
  }

  /// Returns the count, which is 0 if SysTick is absent.
  static word rewind() {
    scs.write(syst_csr.enable(constant<0>), syst_csr.clksource(constant<1>));
    scs.write(syst_rvr.reload(constant<largest>));
    scs.write(syst_cvr.current(constant<0>));
    scs.write(syst_csr.enable(constant<1>), syst_csr.clksource(constant<1>));
    for (word tries = 128; tries > 0 && read() == 0; --tries) {
    }
    scs.write(syst_rvr.reload(constant<0>));
    return read();
  }

  static status take() {
    systick_state& all = state;
    const bool runs =
        scs.read(syst_rvr).bits() != 0 && check_that_it_moves(systick_clock{}) == status::ok;
    const std::uintptr_t mask = mask_interrupts();
    status cause = status::ok;
    if (!runs) {
      const auto control = scs.read(syst_csr);
      if (control.matches(syst_csr.enable(constant<0>), syst_csr.tickint(constant<0>))) {
        all.found_reload = scs.read(syst_rvr).bits();
        all.reload = 0;
        all.is_handed_over = false;
        all.end -= all.count;
        all.end += all.count = rewind();
      } else if (control.matches(syst_csr.enable(constant<0>))) {
        cause = status::clock_stopped;  // Its owner has only paused it.
      }
    }
    all.users += cause == status::ok ? 1 : 0;
    if (all.teller == nullptr) {
      word count = read();
      time_at(count);
      all.untold = is_pending() ? 1 : 0;
    }
    restore_interrupts(mask);
    return cause;
  }

  static inline systick_state state;
};

}  // namespace detail::cortex_m

inline constexpr detail::cortex_m::systick_clock systick{};

}  // namespace pmu
