// A sample every N events, from the overflow interrupt.
#pragma once

#include <cstdint>

#include <pmu/base/status.hpp>
#include <pmu/bus/sysreg.hpp>
#include <pmu/counters/detail/taking.hpp>
#include <pmu/cpu/detail/affinity.hpp>
#include <pmu/cpu/detail/global_enable.hpp>
#include <pmu/cpu/detail/slots.hpp>
#include <pmu/sample/detail/pace.hpp>
#include <pmu/sample/detail/sample_line.hpp>
#include <pmu/sample/detail/shared_sum.hpp>
#include <pmu/sample/sample.hpp>

namespace pmu {

/// A period without jitter, which can fall into step with a loop.
struct fixed_period {
  constexpr explicit fixed_period(std::uint64_t length) : events{length} {}
  std::uint64_t events;
};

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
  /// The intervals vary at random, and `period` is their mean.
  template <class Core, class Bus, class... SetUp>
  status start(const unit<Core, Bus>& cpu, std::uint64_t period, SetUp... set_up) {
    return begin(cpu, period, false, set_up...);
  }

  template <class Core, class Bus, class... SetUp>
  status start(const unit<Core, Bus>& cpu, fixed_period period, SetUp... set_up) {
    return begin(cpu, period.events, true, set_up...);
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
  /// this sampler was a cause. The counter pauses while the sample is taken. `task` is the name
  /// of the interrupted task, and must last until the sample has been printed.
  template <class Core, class Bus>
  bool handle_interrupt(const unit<Core, Bus>& cpu, std::uint64_t address,
                        const char* task = nullptr) {
    static_assert(Depth == 0,
                  "A sampler with callers needs the interrupted registers and the stack's bounds.");
    return sample_if_due(cpu, address, task, [](sample_type&) {});
  }

  /// The same, for a sampler with `callers`.
  template <class Core, class Bus>
  bool handle_interrupt(const unit<Core, Bus>& cpu, const interrupted_registers& from,
                        stack_bounds stack, const char* task = nullptr) {
    static_assert(Depth != 0, "Give the sampler pmu::callers<N> to make room for a backtrace.");
    return sample_if_due(cpu, from.address, task, [&]([[maybe_unused]] sample_type& taken) {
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
    std::uint64_t lines = 0;  // Since the last opening line.
    std::uint32_t period = pace_.period();
    sample_type one;
    for (std::uint64_t left = Capacity; left != 0 && take(one); --left, ++lines) {
      if (lines != 0 && one.period != period) {
        detail::sample_line::put_closing(out, lines, 0, period);
        lines = 0;
      }
      if (lines == 0) {
        period = one.period;
        detail::sample_line::put_opening(out, period);
      }
      detail::sample_line::put(out, one);
    }
    const std::uint64_t all_dropped = dropped();
    detail::sample_line::put_closing(out, lines, all_dropped - dropped_and_printed_, period);
    dropped_and_printed_ = all_dropped;
  }

  /// The periods whose samples found the ring full.
  [[nodiscard]] std::uint64_t dropped() const { return dropped_.load(); }

  /// The periods from one interrupt to the next. It is 1 until the handler keeps overrunning, and
  /// then doubles until the program has time to run.
  [[nodiscard]] std::uint32_t back_off() const { return pace_.back_off(); }

 private:
  static constexpr Counter which{};
  static constexpr std::uint32_t most_in_a_sample = 0xFFFF'FFFF;

  template <class Core, class Bus, class... SetUp>
  status begin(const unit<Core, Bus>& cpu, std::uint64_t period, bool is_fixed, SetUp... set_up) {
    if (period == 0 || period > most_in_a_sample) {
      return status::value_does_not_fit;
    }
    const status taken = detail::is_anothers(cpu, which, running_)
                             ? status::counter_in_use
                             : detail::take_counter(cpu, which, set_up...);
    running_ = taken == status::ok;
    if (running_) {
      overflow_in(cpu, pace_.begin(static_cast<std::uint32_t>(period), is_fixed));
      detail::start_with_interrupt(cpu, which);
    }
    return taken;
  }

  template <class Core, class Bus, class Trace>
  bool sample_if_due(const unit<Core, Bus>& cpu, std::uint64_t address, const char* task,
                     Trace add_trace) {
    if (!running_ || !(cpu.overflows() & cpu.enabled_interrupts()).contains(which)) {
      return false;
    }
    const counter_set<Core> running = cpu.enabled() & which;
    cpu.stop(which);
    cpu.clear_overflows(which);
    constexpr std::uint64_t largest = detail::registers_of<Core, Bus, Counter>::largest;
    const detail::pace::step step = pace_.after(address, cpu.read(which) & largest, largest);
    if (after(next_) == __atomic_load_n(&oldest_, __ATOMIC_ACQUIRE) ||
        step.periods > most_in_a_sample) {
      dropped_.add(step.periods);
    } else {
      sample_type& taken = ring_[next_];
      taken.address = address;
      taken.periods = static_cast<std::uint32_t>(step.periods);
      taken.period = pace_.period();
      taken.task = task;
      taken.late = step.late;
      note_place(cpu, taken);
      add_trace(taken);
      __atomic_store_n(&next_, after(next_), __ATOMIC_RELEASE);
    }
    overflow_in(cpu, step.next);
    cpu.synchronize();
    cpu.enable(running);
    return true;
  }

  /// Through memory the PMU may be another core's, and a model's addresses are made up.
  template <class Core, class Bus>
  static void note_place([[maybe_unused]] const unit<Core, Bus>& cpu, sample& taken) {
    taken.core = 0;
    taken.code = 0;
    if constexpr (!detail::is_memory_mapped<Bus>) {
      taken.core = cpu.read(regs::mpidr_el1).bits() & detail::low_affinity_bits;
    }
    if constexpr (detail::is_same<Bus, sysreg_bus<detail::level_of<Bus>>>) {
      taken.code = detail::sum_of_code_at(taken.address);
    }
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

  static constexpr unsigned after(unsigned place) { return place == Capacity ? 0 : place + 1; }

  sample_type ring_[Capacity + 1]{};  // One place stays empty, so that full differs from empty.
  unsigned oldest_ = 0;
  unsigned next_ = 0;
  detail::pace pace_;
  bool running_ = false;
  detail::shared_sum dropped_;
  std::uint64_t dropped_and_printed_ = 0;
};

}  // namespace pmu
