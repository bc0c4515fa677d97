// A 64-bit total from one counter and its overflow interrupt.
#pragma once

#include <cstdint>

#include <pmu/counters/detail/bank.hpp>

namespace pmu {

/// It works on a core's PMU and on the GIC's.
/// The counter is never paused or written after `start`, so no event is missed. The interrupt must
/// be handled before it wraps again, on the same core, and `read` must not interrupt the handler.
template <class Counter>
class total {
 public:
  constexpr explicit total(Counter) {
    static_cast<void>(detail::accepted<detail::constant_refusal<Counter>>);
  }

  /// Starts a configured counter from 0.
  template <class Description, class Bus>
  PMU_INLINE void start(const detail::bank<Description, Bus>& counters) {
    counters.stop(which);
    counters.reset(which);
    counters.clear_overflows(which);
    wraps_ = 0;
    stopped_ = 0;
    keep_order();
    counters.enable_interrupts(which);
    Description::start_alone(counters, which);
  }

  /// `read` still gives the total, though a measurement may use the counter. A wrap that is pending
  /// no longer interrupts. Enabling the counter and its interrupt resumes the total.
  template <class Description, class Bus>
  void stop(const detail::bank<Description, Bus>& counters) const {
    counters.disable_interrupts(which);
    counters.stop(which);
    last_ = read(counters);
    keep_order();
    stopped_ = 1;
  }

  /// Call it for every PMU interrupt. It says whether this counter was a cause.
  template <class Description, class Bus>
  PMU_INLINE bool handle_interrupt(const detail::bank<Description, Bus>& counters) {
    const std::uint64_t flags = counters.overflows().bits();
    if ((flags & counters.enabled_interrupts().bits() & bit) == 0) {
      return false;
    }
    counters.clear_overflows(which);
    counters.synchronize();
    ++wraps_;
    return true;
  }

  /// It counts a wrap whose interrupt is still pending, and starts again if one comes meanwhile.
  template <class Description, class Bus>
  [[nodiscard]] PMU_INLINE std::uint64_t read(
      const detail::bank<Description, Bus>& counters) const {
    const unsigned top = Description::width_now(counters, which) - 1;
    // Tests that inject events by counting accesses rely on a read making at least three.
    if (!interrupts(counters) && stopped_ != 0) {
      return last_;
    }
    std::uint32_t handled;
    std::uint32_t wraps;
    std::uint64_t count;
    do {
      wraps = handled = wraps_now();
      counters.synchronize();
      count = counters.read(which);
      counters.synchronize();
      if ((counters.overflows().bits() & bit) != 0) {
        counters.synchronize();
        count = counters.read(which);  // The first may be from before the wrap.
        ++wraps;
      }
    } while (handled != wraps_now());
    // The hardware may have 64 bits though the profile does not, and then they hold it all.
    return (count >> top >> 1) != 0 ? count : count | (std::uint64_t{wraps} << top << 1);
  }

 private:
  static constexpr Counter which{};
  static constexpr std::uint64_t bit = detail::counters_in<Counter>.bits();

  /// EL0 cannot tell.
  template <class Description, class Bus>
  PMU_INLINE static bool interrupts(
      [[maybe_unused]] const detail::bank<Description, Bus>& counters) {
    if constexpr (detail::is_memory_mapped<Bus> || detail::level_of<Bus> > 0) {
      return (counters.enabled_interrupts().bits() & bit) != 0;
    }
    return false;
  }

  /// The handler runs on the same core, so only the compiler can reorder what it sees.
  PMU_INLINE static void keep_order() { __asm__ volatile("" ::: "memory"); }

  [[nodiscard]] PMU_INLINE std::uint32_t wraps_now() const {
    return *static_cast<const volatile std::uint32_t*>(&wraps_);
  }

  std::uint32_t wraps_ = 0;
  mutable std::uint8_t stopped_ = 0;  // Clang tests a bool with one more instruction.
  mutable std::uint64_t last_ = 0;
};

}  // namespace pmu
