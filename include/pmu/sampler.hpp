// A sample every N events, from the overflow interrupt.
#pragma once

#include <cstdint>

#include <pmu/detail/slots.hpp>
#include <pmu/status.hpp>

namespace pmu {

struct sample {
  std::uint64_t address = 0;  ///< What the handler was given: usually ELR_ELx.
  std::uint64_t periods = 0;  ///< More than 1 if the interrupt came more than a period late.
};

/// The handler fills a ring of `Capacity` samples, which one reader empties at any time.
template <class Counter, std::uint64_t Capacity>
class sampler {
 public:
  constexpr sampler(Counter, constant_t<Capacity>) {
    static_cast<void>(detail::accepted<detail::named_counter_refusal<Counter>>);
  }

  /// Starts a configured counter. Install the handler first.
  template <class Core, class Bus>
  status start(const unit<Core, Bus>& cpu, std::uint64_t period) {
    if (period == 0 || period - 1 > detail::registers_of<Core, Counter>::largest) {
      return status::value_does_not_fit;
    }
    stop(cpu);
    period_ = period;
    cpu.preload(which, overflow_after(truncated(period)));
    cpu.enable_interrupts(which);
    cpu.start(which);
    return status::ok;
  }

  /// Also lowers the interrupt line, which stopping the counter would not.
  template <class Core, class Bus>
  void stop(const unit<Core, Bus>& cpu) const {
    cpu.disable_interrupts(which);
    cpu.stop(which);
    cpu.clear_overflows(which);
    cpu.synchronize();
  }

  /// Call it for every PMU interrupt, before the GIC is told that it has ended. It says whether
  /// this counter was a cause. The counter pauses while it is reloaded.
  template <class Core, class Bus>
  bool handle_interrupt(const unit<Core, Bus>& cpu, std::uint64_t address) {
    if (!(cpu.overflows() & cpu.enabled_interrupts()).contains(which)) {
      return false;
    }
    const counter_set<Core> running = cpu.enabled() & which;
    cpu.stop(which);
    cpu.clear_overflows(which);
    if (period_ != 0) {
      const std::uint64_t overshoot = cpu.read(which);
      cpu.preload(which, overflow_after(truncated(period_ - (overshoot % period_))));
      push({address, 1 + (overshoot / period_)});
    }
    cpu.synchronize();
    cpu.enable(running);
    return true;
  }

  /// Moves the oldest sample to `into`, if there is one.
  bool take(sample& into) {
    if (oldest_ == __atomic_load_n(&next_, __ATOMIC_ACQUIRE)) {
      return false;
    }
    into = ring_[oldest_];
    __atomic_store_n(&oldest_, after(oldest_), __ATOMIC_RELEASE);
    return true;
  }

  /// The periods whose samples found the ring full.
  [[nodiscard]] std::uint64_t dropped() const {
    return __atomic_load_n(&dropped_, __ATOMIC_RELAXED);
  }

 private:
  static constexpr Counter which{};

  static constexpr unsigned after(unsigned place) { return place == Capacity ? 0 : place + 1; }

  void push(sample taken) {
    if (after(next_) == __atomic_load_n(&oldest_, __ATOMIC_ACQUIRE)) {
      __atomic_store_n(&dropped_, dropped_ + taken.periods, __ATOMIC_RELAXED);
    } else {
      ring_[next_] = taken;
      __atomic_store_n(&next_, after(next_), __ATOMIC_RELEASE);
    }
  }

  sample ring_[Capacity + 1]{};  // One place stays empty, so that full differs from empty.
  unsigned oldest_ = 0;
  unsigned next_ = 0;
  std::uint64_t period_ = 0;
  std::uint64_t dropped_ = 0;
};

}  // namespace pmu
