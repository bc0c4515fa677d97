// A 64-bit total from one counter and its overflow interrupt.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/global_enable.hpp>
#include <pmu/cpu/detail/slots.hpp>

namespace pmu {

/// The counter is never paused or written after `start`, so no event is missed. The interrupt must
/// be handled before it wraps again, on the same core, and `read` must not interrupt the handler.
template <class Counter>
class total {
 public:
  constexpr explicit total(Counter) {
    static_cast<void>(detail::accepted<detail::named_counter_refusal<Counter>>);
  }

  /// Starts a configured counter from 0.
  template <class Core, class Bus>
  void start(const unit<Core, Bus>& cpu) {
    cpu.stop(which);
    cpu.reset(which);
    cpu.clear_overflows(which);
    __atomic_store_n(&wraps_, 0, __ATOMIC_SEQ_CST);
    __atomic_store_n(&stopped_, false, __ATOMIC_SEQ_CST);
    cpu.enable_interrupts(which);
    detail::start_one(cpu, which);
  }

  /// `read` still gives the total, whoever uses the counter next. A wrap that is pending no longer
  /// interrupts.
  template <class Core, class Bus>
  void stop(const unit<Core, Bus>& cpu) const {
    cpu.disable_interrupts(which);
    cpu.stop(which);
    last_ = read(cpu);
    __atomic_store_n(&stopped_, true, __ATOMIC_SEQ_CST);
  }

  /// Call it for every PMU interrupt. It says whether this counter was a cause.
  template <class Core, class Bus>
  bool handle_interrupt(const unit<Core, Bus>& cpu) {
    if (!(cpu.overflows() & cpu.enabled_interrupts()).contains(which)) {
      return false;
    }
    cpu.clear_overflows(which);
    cpu.synchronize();
    __atomic_store_n(&wraps_, wraps() + 1, __ATOMIC_SEQ_CST);
    return true;
  }

  /// It counts a wrap whose interrupt is still pending, and starts again if one comes meanwhile.
  template <class Core, class Bus>
  [[nodiscard]] std::uint64_t read(const unit<Core, Bus>& cpu) const {
    constexpr std::uint64_t range = detail::registers_of<Core, Counter>::largest + 1;
    if (__atomic_load_n(&stopped_, __ATOMIC_SEQ_CST)) {
      return last_;
    }
    for (;;) {
      const std::uint32_t handled = wraps();
      cpu.synchronize();
      const bool pending = cpu.overflows().contains(which);
      cpu.synchronize();
      const std::uint64_t count = cpu.read(which);
      cpu.synchronize();
      const bool pending_after = cpu.overflows().contains(which);
      cpu.synchronize();
      if (pending_after == pending && wraps() == handled) {
        // The hardware may have 64 bits though the profile does not, and then they hold it all.
        return count >= range ? count : ((handled + (pending ? 1ULL : 0ULL)) * range) + count;
      }
    }
  }

 private:
  static constexpr Counter which{};

  [[nodiscard]] std::uint32_t wraps() const { return __atomic_load_n(&wraps_, __ATOMIC_SEQ_CST); }

  std::uint32_t wraps_ = 0;
  mutable bool stopped_ = false;
  mutable std::uint64_t last_ = 0;
};

}  // namespace pmu
