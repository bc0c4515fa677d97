// A 64-bit total from one counter and its overflow interrupt.
#pragma once

#include <cstdint>

#include <pmu/counters/detail/taking.hpp>

namespace pmu {

/// It works on a core's PMU and on the GIC's, and touches its counter only from `start` to `stop`.
/// The counter is never paused or written meanwhile, so no event is missed. The interrupt must be
/// handled before it wraps again, on the same core, and `read` must not interrupt the handler.
template <class Counter>
class total {
 public:
  constexpr explicit total(Counter) { detail::require<detail::constant_refusal<Counter>>(); }

  /// Starts from 0, unless the counter is somebody else's. `set_up` is what `configure` takes after
  /// the counter. Without it, the counter keeps the set-up that it has.
  template <class Unit, class... SetUp>
  PMU_INLINE status start(const Unit& counters, SetUp... set_up) {
    if (detail::is_anothers(counters, which, state_ == running)) {
      return refuse(status::counter_in_use);
    }
    if (const status taken = detail::take_counter(counters, which, set_up...);
        taken != status::ok) {
      return refuse(taken);
    }
    counters.reset(which);
    wraps_ = 0;
    missed_ = 0;
    watched_wrap_ = 0;
    state_ = running;
    detail::start_with_interrupt(counters, which);
    return status::ok;
  }

  /// Frees the counter. `read` still gives the total.
  template <class Description, class Bus>
  void stop(const detail::bank<Description, Bus>& counters) {
    if (state_ == running) {
      counters.disable_interrupts(which);
      counters.stop(which);
      last_ = read(counters);
      state_ = stopped;
      counters.clear_overflows(which);
    }
  }

  /// Call it for every PMU interrupt. It says whether this total was a cause.
  template <class Description, class Bus>
  PMU_INLINE bool handle_interrupt(const detail::bank<Description, Bus>& counters) {
    if (state_ != running) {
      return false;
    }
    const std::uint64_t flags = counters.overflows().bits();
    if ((flags & counters.enabled_interrupts().bits() & bit) == 0) {
      return false;
    }
    const std::uint32_t wrap = wraps_ + 1;
    static_cast<void>(watch(counters, wrap));
    counters.clear_overflows(which);
    counters.synchronize();
    wraps_ = wrap;
    return true;
  }

  /// It counts a wrap whose interrupt is still pending, and starts again if one comes meanwhile.
  template <class Description, class Bus>
  [[nodiscard]] PMU_INLINE std::uint64_t read(
      const detail::bank<Description, Bus>& counters) const {
    if (state_ != running) {
      return last_;
    }
    const unsigned top = Description::width_now(counters, which) - 1;
    std::uint32_t handled;
    std::uint32_t wraps;
    std::uint64_t count;
    do {
      wraps = handled = wraps_;
      counters.synchronize();
      count = counters.read(which);
      counters.synchronize();
      if ((counters.overflows().bits() & bit) != 0) {
        count = watch(counters, ++wraps);  // The first count may be from before the wrap.
      }
    } while (handled != wraps_);
    wraps += missed_;
    // The hardware may have 64 bits though the profile does not, and then they hold it all.
    return (count >> top >> 1) != 0 ? count : count | (std::uint64_t{wraps} << top << 1);
  }

  /// False unless the last `start` succeeded, and once the counter has been seen to wrap again with
  /// its interrupt still pending. The total includes that wrap, but others may have gone unseen.
  [[nodiscard]] bool valid() const { return state_ != idle && missed_ == 0; }

 private:
  static constexpr Counter which{};
  static constexpr std::uint64_t bit = detail::counters_in<Counter>.bits();

  enum state : std::uint8_t { idle, running, stopped };

  PMU_INLINE status refuse(status cause) {
    state_ = idle;
    last_ = 0;
    return cause;
  }

  /// Reads the count while the flag of this wrap is set. One flag cannot show a second wrap, but a
  /// count that has fallen does.
  template <class Description, class Bus>
  PMU_INLINE std::uint64_t watch(const detail::bank<Description, Bus>& counters,
                                 std::uint32_t wrap) const {
    // These come first, so that a call which interrupts this one makes no false or double wrap.
    const std::uint32_t missed = missed_;
    const std::uint64_t before = watched_wrap_ == wrap ? watched_count_ : 0;
    counters.synchronize();
    const std::uint64_t count = counters.read(which);
    watched_count_ = count;
    watched_wrap_ = wrap;
    if (count < before) {
      missed_ = missed + 1;
    }
    return count;
  }

  // The handler runs on the same core, so only the compiler can reorder what it sees.
  volatile std::uint32_t wraps_ = 0;
  mutable volatile std::uint32_t missed_ = 0;
  mutable volatile std::uint32_t watched_wrap_ = 0;
  volatile state state_ = idle;
  mutable volatile std::uint64_t watched_count_ = 0;
  volatile std::uint64_t last_ = 0;
};

}  // namespace pmu
