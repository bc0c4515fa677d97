// A sample every N events, from the overflow interrupt.
#pragma once

#include <cstdint>

#include <pmu/base/status.hpp>
#include <pmu/counters/detail/taking.hpp>
#include <pmu/cpu/detail/global_enable.hpp>
#include <pmu/cpu/detail/slots.hpp>
#include <pmu/sample/backtrace.hpp>
#include <pmu/sample/detail/sample_line.hpp>
#include <pmu/sample/detail/shared_sum.hpp>

namespace pmu {

struct sample {
  std::uint64_t address = 0;  ///< What the handler was given: usually ELR_ELx.
  std::uint64_t periods = 0;  ///< More than 1 if the interrupt was late, or the sampler backed off.
};

template <unsigned Depth>
struct traced_sample : sample {
  stack_trace<Depth> trace;
};

namespace detail {

template <unsigned Depth>
struct sample_with {
  using type = traced_sample<Depth>;
};
template <>
struct sample_with<0> {
  using type = sample;
};

inline void put_sample(writer& out, const sample& one) {
  sample_line::put(out, sample_line::address_only, [&](auto number) {
    number(one.periods);
    number(one.address);
  });
}

template <unsigned Depth>
void put_sample(writer& out, const traced_sample<Depth>& one) {
  const char* kind = one.trace.ended == trace_end::complete   ? sample_line::whole_stack
                     : one.trace.ended == trace_end::too_deep ? sample_line::deep_stack
                                                              : sample_line::broken_stack;
  sample_line::put(out, kind, [&](auto number) {
    number(one.periods);
    number(one.address);
    number(one.trace.link);
    for (unsigned i = 0; i < one.trace.size; ++i) {
      number(one.trace.returns[i]);
    }
  });
}

}  // namespace detail

/// The handler fills a ring of `Capacity` samples, which one reader empties at any time.
template <class Counter, std::uint64_t Capacity, unsigned Depth = 0>
class sampler {
 public:
  /// `sample`, or with `callers<Depth>` a `traced_sample<Depth>`.
  using sample_type = typename detail::sample_with<Depth>::type;

  constexpr sampler(Counter, constant_t<Capacity>, callers_t<Depth> = {}) {
    detail::require<detail::constant_refusal<Counter>>();
    static_assert(
        Depth == 0 || detail::has_frame_records,
        "GCC keeps no standard frame records on 32-bit Arm, so sample without pmu::callers.");
  }

  /// Install the handler first. It refuses a counter that is somebody else's. `set_up` is what
  /// `configure` takes after the counter. Without it, the counter keeps the set-up that it has.
  template <class Core, class Bus, class... SetUp>
  status start(const unit<Core, Bus>& cpu, std::uint64_t period, SetUp... set_up) {
    if (period == 0 || period - 1 > detail::registers_of<Core, Bus, Counter>::largest) {
      return status::value_does_not_fit;
    }
    const status taken = detail::is_anothers(cpu, which, running_)
                             ? status::counter_in_use
                             : detail::take_counter(cpu, which, set_up...);
    running_ = taken == status::ok;
    if (running_) {
      period_ = period;
      __atomic_store_n(&doublings_, 0, __ATOMIC_RELAXED);
      strain_ = 0;
      overflow_in(cpu, period);
      detail::start_with_interrupt(cpu, which);
    }
    return taken;
  }

  /// Frees the counter, and lowers the interrupt line, which stopping the counter would not.
  template <class Core, class Bus>
  void stop(const unit<Core, Bus>& cpu) {
    if (running_ && !detail::is_anothers(cpu, which, true)) {
      cpu.disable_interrupts(which);
      cpu.stop(which);
      cpu.clear_overflows(which);
      cpu.synchronize();
    }
    running_ = false;
  }

  /// Call it for every PMU interrupt, before the GIC is told that it has ended. It says whether
  /// this sampler was a cause. The counter pauses while it is reloaded.
  template <class Core, class Bus>
  bool handle_interrupt(const unit<Core, Bus>& cpu, std::uint64_t address) {
    static_assert(Depth == 0,
                  "A sampler with callers needs the interrupted registers and the stack's bounds.");
    return sample_if_due(cpu, address, [](sample_type&) {});
  }

  /// The same, for a sampler with `callers`.
  template <class Core, class Bus>
  bool handle_interrupt(const unit<Core, Bus>& cpu, const interrupted_registers& from,
                        stack_bounds stack) {
    static_assert(Depth != 0, "Give the sampler pmu::callers<N> to make room for a backtrace.");
    return sample_if_due(cpu, from.address, [&]([[maybe_unused]] sample_type& taken) {
      if constexpr (Depth != 0) {
        detail::walk_frames(from, stack, taken.trace);
      }
    });
  }

  /// Moves the oldest sample to `into`, if there is one.
  bool take(sample_type& into) {
    if (oldest_ == __atomic_load_n(&next_, __ATOMIC_ACQUIRE)) {
      return false;
    }
    into = ring_[oldest_];
    __atomic_store_n(&oldest_, after(oldest_), __ATOMIC_RELEASE);
    return true;
  }

  /// Takes the samples and prints them for pmu-samples. `put` takes a `char`. It stops after one
  /// ring's worth, since new samples may come faster than the port sends them.
  template <class Put>
  void print(Put put) {
    detail::writer out{&put};
    std::uint64_t lines = 0;
    for (sample_type one; lines != Capacity && take(one); ++lines) {
      detail::put_sample(out, one);
    }
    const std::uint64_t all_dropped = dropped();
    detail::sample_line::put(out, detail::sample_line::closing, [&](auto number) {
      number(lines);
      number(all_dropped - dropped_and_printed_);
      number(period_);
    });
    dropped_and_printed_ = all_dropped;
  }

  /// The periods whose samples found the ring full.
  [[nodiscard]] std::uint64_t dropped() const { return dropped_.load(); }

  /// The periods from one interrupt to the next. It is 1 until the handler keeps overrunning, and
  /// then doubles until the program has time to run.
  [[nodiscard]] std::uint32_t back_off() const {
    return std::uint32_t{1} << __atomic_load_n(&doublings_, __ATOMIC_RELAXED);
  }

 private:
  static constexpr Counter which{};

  template <class Core, class Bus, class Trace>
  bool sample_if_due(const unit<Core, Bus>& cpu, std::uint64_t address, Trace add_trace) {
    if (!running_ || !(cpu.overflows() & cpu.enabled_interrupts()).contains(which)) {
      return false;
    }
    const counter_set<Core> running = cpu.enabled() & which;
    cpu.stop(which);
    cpu.clear_overflows(which);
    constexpr std::uint64_t largest = detail::registers_of<Core, Bus, Counter>::largest;
    const std::uint64_t overshoot = cpu.read(which) & largest;
    push({address, back_off() + (overshoot / period_)}, add_trace);
    back_off_if_starved(address, overshoot, largest);
    overflow_in(cpu, (back_off() * period_) - (overshoot % period_));
    cpu.synchronize();
    cpu.enable(running);
    return true;
  }

  template <class Core, class Bus>
  static void overflow_in(const unit<Core, Bus>& cpu, std::uint64_t events) {
    using access = detail::registers_of<Core, Bus, Counter>;
    const bool wide = access::largest + 1 == 0 ||
                      (!detail::is_memory_mapped<Bus> &&
                       detail::overflows_at_64_bits(cpu, detail::counters_in<Counter>.bits()));
    static_cast<void>(
        access::count::store(cpu.bus(), which, (0 - events) & (wide ? ~0ULL : access::largest)));
  }

  /// A handler that takes just one interval never overruns, but finds the program where it left it.
  /// Four such interrupts in a row double the interval, and a calm one makes up for half of one.
  void back_off_if_starved(std::uint64_t address, std::uint64_t overshoot, std::uint64_t largest) {
    const std::uint64_t interval = back_off() * period_;
    const bool starved =
        overshoot >= interval || (address == last_address_ && overshoot > interval / 4);
    last_address_ = address;
    strain_ = static_cast<std::uint8_t>(starved ? strain_ + 2 : strain_ - (strain_ > 0 ? 1 : 0));
    if (strain_ >= 8) {
      strain_ = 0;
      if (interval <= largest / 2 && doublings_ < 31) {
        __atomic_store_n(&doublings_, doublings_ + 1, __ATOMIC_RELAXED);
      }
    }
  }

  static constexpr unsigned after(unsigned place) { return place == Capacity ? 0 : place + 1; }

  template <class Trace>
  void push(sample taken, Trace add_trace) {
    if (after(next_) == __atomic_load_n(&oldest_, __ATOMIC_ACQUIRE)) {
      dropped_.add(taken.periods);
    } else {
      static_cast<sample&>(ring_[next_]) = taken;
      add_trace(ring_[next_]);
      __atomic_store_n(&next_, after(next_), __ATOMIC_RELEASE);
    }
  }

  sample_type ring_[Capacity + 1]{};  // One place stays empty, so that full differs from empty.
  unsigned oldest_ = 0;
  unsigned next_ = 0;
  std::uint32_t doublings_ = 0;  // Not the stride, so that a sampler stays in .bss.
  std::uint8_t strain_ = 0;
  bool running_ = false;
  std::uint64_t last_address_ = 0;
  std::uint64_t period_ = 0;
  detail::shared_sum dropped_;
  std::uint64_t dropped_and_printed_ = 0;
};

}  // namespace pmu
