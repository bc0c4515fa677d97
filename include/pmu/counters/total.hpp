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
  void start(const detail::bank<Description, Bus>& counters) {
    counters.stop(which);
    counters.reset(which);
    counters.clear_overflows(which);
    __atomic_store_n(&wraps_, 0, __ATOMIC_SEQ_CST);
    __atomic_store_n(&stopped_, false, __ATOMIC_SEQ_CST);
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
    __atomic_store_n(&stopped_, true, __ATOMIC_SEQ_CST);
  }

  /// Call it for every PMU interrupt. It says whether this counter was a cause.
  template <class Description, class Bus>
  bool handle_interrupt(const detail::bank<Description, Bus>& counters) {
    if (!(counters.overflows() & counters.enabled_interrupts()).contains(which)) {
      return false;
    }
    counters.clear_overflows(which);
    counters.synchronize();
    __atomic_store_n(&wraps_, wraps() + 1, __ATOMIC_SEQ_CST);
    return true;
  }

  /// It counts a wrap whose interrupt is still pending, and starts again if one comes meanwhile.
  template <class Description, class Bus>
  [[nodiscard]] std::uint64_t read(const detail::bank<Description, Bus>& counters) const {
    const std::uint64_t range = Description::largest_now(counters, which) + 1;
    if (__atomic_load_n(&stopped_, __ATOMIC_SEQ_CST) && !interrupts(counters)) {
      return last_;
    }
    for (;;) {
      const std::uint32_t handled = wraps();
      counters.synchronize();
      const bool pending = counters.overflows().contains(which);
      counters.synchronize();
      const std::uint64_t count = counters.read(which);
      counters.synchronize();
      const bool pending_after = counters.overflows().contains(which);
      counters.synchronize();
      if (pending_after == pending && wraps() == handled) {
        // The hardware may have 64 bits though the profile does not, and then they hold it all.
        return count >= range ? count : ((handled + (pending ? 1ULL : 0ULL)) * range) + count;
      }
    }
  }

 private:
  static constexpr Counter which{};

  /// EL0 cannot tell.
  template <class Description, class Bus>
  static bool interrupts([[maybe_unused]] const detail::bank<Description, Bus>& counters) {
    if constexpr (detail::is_memory_mapped<Bus> || detail::level_of<Bus> > 0) {
      return counters.enabled_interrupts().contains(which);
    }
    return false;
  }

  [[nodiscard]] std::uint32_t wraps() const { return __atomic_load_n(&wraps_, __ATOMIC_SEQ_CST); }

  std::uint32_t wraps_ = 0;
  mutable bool stopped_ = false;
  mutable std::uint64_t last_ = 0;
};

}  // namespace pmu
