// When a sampler's next interrupt is due, and whether this one came on time.
#pragma once

#include <cstdint>

#include <pmu/base/detail/division.hpp>

namespace pmu::detail {

/// It begins as all zeros, so that a sampler stays in .bss. `largest` is what the counter can hold.
class pace {
 public:
  struct step {
    std::uint64_t periods;  ///< Those that have ended.
    std::uint64_t next;     ///< The events until the next interrupt.
    bool late;
  };

  /// Returns the events until the first interrupt. It falls anywhere in the first period, and the
  /// seed runs on, so that many short runs are sampled evenly too.
  std::uint64_t begin(std::uint32_t period, bool is_fixed) {
    period_ = period;
    is_fixed_ = is_fixed;
    usual_delay_ = 0;
    strain_ = 0;
    __atomic_store_n(&doublings_, 0, __ATOMIC_RELAXED);
    return is_fixed ? period : 1 + random_below(period);
  }

  /// `overshoot` is the events from the overflow to the handler.
  step after(std::uint64_t address, std::uint64_t overshoot, std::uint64_t largest) {
    std::uint64_t rest = overshoot;
    step taken{back_off() + take_quotient(rest, period_), 0, is_late(overshoot)};
    back_off_if_starved(address, overshoot, largest);
    taken.next = draw(largest);
    if (taken.next <= rest) {  // A short one has ended too.
      ++taken.periods;
      taken.next += period_;
    }
    taken.next -= rest;
    return taken;
  }

  [[nodiscard]] std::uint32_t period() const { return period_; }
  [[nodiscard]] std::uint32_t back_off() const {
    return std::uint32_t{1} << __atomic_load_n(&doublings_, __ATOMIC_RELAXED);
  }

 private:
  static constexpr std::uint64_t smaller(std::uint64_t a, std::uint64_t b) { return a < b ? a : b; }

  [[nodiscard]] std::uint64_t interval() const { return std::uint64_t{back_off()} * period_; }

  /// `limit` is at most 2^32.
  std::uint64_t random_below(std::uint64_t limit) {
    seed_ = (seed_ * 1'664'525) + 1'013'904'223;
    return (seed_ * limit) >> 32;
  }

  /// Evenly from half an interval to one and a half. A narrower spread would leave some bias in a
  /// loop as long as the interval.
  std::uint64_t draw(std::uint64_t largest) {
    const std::uint64_t mean = interval();
    const std::uint64_t half =
        is_fixed_ ? 0 : smaller(smaller(mean, 0xFFFF'FFFF) / 2, largest - (mean - 1));
    return mean - half + random_below((2 * half) + 1);
  }

  /// The usual delay falls quickly and rises slowly, so late samples hardly move it. It at most
  /// halves, since the entry of another interrupt can make one delay very short.
  bool is_late(std::uint64_t overshoot) {
    constexpr std::uint32_t noise = 16;
    const std::uint64_t delay = overshoot + 1;
    const std::uint64_t usual = usual_delay_ != 0 ? usual_delay_ : smaller(delay, period_);
    usual_delay_ =
        static_cast<std::uint32_t>(delay < usual / 2 ? usual / 2 : smaller(delay, usual + 1));
    return overshoot >= interval() || delay > (2 * usual) + noise;
  }

  /// A handler that takes just one interval never overruns, but finds the program where it left it.
  /// Four such interrupts in a row double the interval, and a calm one makes up for half of one.
  void back_off_if_starved(std::uint64_t address, std::uint64_t overshoot, std::uint64_t largest) {
    const auto place = static_cast<std::uint32_t>(address);
    const bool starved =
        overshoot >= interval() || (place == last_place_ && overshoot > interval() / 4);
    last_place_ = place;
    strain_ = static_cast<std::uint8_t>(starved ? strain_ + 2 : strain_ - (strain_ > 0 ? 1 : 0));
    if (strain_ >= 8) {
      strain_ = 0;
      if (interval() <= largest / 2 && doublings_ < 31) {
        __atomic_store_n(&doublings_, static_cast<std::uint8_t>(doublings_ + 1), __ATOMIC_RELAXED);
      }
    }
  }

  std::uint32_t period_ = 0;
  std::uint32_t seed_ = 0;
  std::uint32_t usual_delay_ = 0;  // Plus 1, and 0 until the first interrupt.
  std::uint32_t last_place_ = 0;
  std::uint8_t doublings_ = 0;
  std::uint8_t strain_ = 0;
  bool is_fixed_ = false;
};

}  // namespace pmu::detail
