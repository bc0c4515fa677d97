// What a random program does beside its measurements: raw calls, totals, samplers and time bases.
#pragma once

#include <cstdint>
#include <optional>

#include <pmu/diagnose.hpp>
#include <pmu/sampler.hpp>
#include <pmu/save.hpp>
#include <pmu/total.hpp>

#include "random_plans.hpp"

namespace random_program {

/// How much was really compared, so that a run cannot pass by marking everything.
struct coverage {
  unsigned counts = 0;
  unsigned valid = 0;
  unsigned valid_nested = 0;
  unsigned totals = 0;
  unsigned samplers = 0;
  unsigned time_bases = 0;
};

template <class Machine>
class rivals {
 public:
  rivals(Machine& machine, std::uint64_t seed, coverage& seen)
      : machine_{machine}, cpu_{machine.cpu}, random_{seed}, seen_{seen} {}

  /// The handler of the PMU's interrupt.
  void on_overflow() {
    const set raised = cpu_.overflows() & cpu_.enabled_interrupts();
    if (now_->summing.on) {
      now_->total.handle_interrupt(cpu_);
    }
    if (now_->sampling.on) {
      now_->sampler.handle_interrupt(cpu_, ++address_);
    }
    cpu_.clear_overflows(raised & ~set{cortex_a53, slots_in_use()});
  }

  /// SplitMix64, which is the same on every machine.
  unsigned below(unsigned limit) {
    std::uint64_t z = random_ += 0x9E37'79B9'7F4A'7C15;
    z = (z ^ (z >> 30)) * 0xBF58'476D'1CE4'E5B9;
    z = (z ^ (z >> 27)) * 0x94D0'49BB'1331'11EB;
    return static_cast<unsigned>((z ^ (z >> 31)) % limit);
  }

 protected:
  using unit = std::remove_const_t<decltype(Machine::cpu)>;
  using set = decltype(std::declval<unit>().enabled());
  using small_plan = std::remove_const_t<decltype(small)>;

  static constexpr unsigned event_counters = 6;
  static constexpr unsigned total_slot = 2;
  static constexpr unsigned sampler_slot = 5;
  static constexpr std::uint64_t cycle_bit = 1ULL << 31;
  static constexpr std::uint64_t all_slots = cycle_bit | 0x3F;
  static constexpr std::uint64_t reset_margin = 1ULL << 28;
  static constexpr std::uint64_t time_origin = 1ULL << 50;

  struct tally {
    std::uint64_t of[kinds]{};
    unsigned resets = 0;
    unsigned set_ups = 0;  ///< Steps that change a counter's set-up on purpose.
  };

  struct user {
    bool on = false;
    kind what = increments;
    tally start;
  };

  /// The tallies around a measurement, and around each run of its work.
  struct observation {
    tally before;
    tally begin[2];
    tally end[2];
    bool low_cycles[2]{};
    unsigned passes = 0;
  };

  struct task {
    tally happened;
    unsigned depth = 0;
    bool interrupted = false;
    bool waits_for_another = false;
    decltype(pmu::save(std::declval<unit>(), set{})) saved;

    user summing;
    user sampling;
    user timing;
    pmu::total<pmu::counter_t<total_slot>> total{counter<total_slot>};
    std::optional<std::uint64_t> stopped_total;
    pmu::sampler<pmu::counter_t<sampler_slot>, 4> sampler{counter<sampler_slot>, pmu::constant<4>};
    std::uint64_t period = 0;
    std::uint64_t periods = 0;
    std::uint64_t clock_offset = 0;

    /// It outlives a time slice, so that tasks' measurements overlap.
    small_plan::results results;
    observation observed;
    std::optional<pmu::scope<unit, small_plan>> scope;
  };

  struct masked {
    explicit masked(rivals& owner)
        : machine{owner.machine_}, before{machine.mask_interrupts(true)} {}
    ~masked() { machine.mask_interrupts(before); }
    masked(const masked&) = delete;
    masked& operator=(const masked&) = delete;

    Machine& machine;
    bool before;
  };

  kind any_kind() { return Machine::is_model ? static_cast<kind>(below(kinds)) : increments; }

  // Raw calls.

  void configure(unsigned slot, unsigned number) {
    static_cast<void>(
        cpu_.configure(pmu::counter_at(slot), pmu::raw_event(pmu::truncated(number)), everywhere));
  }

  static auto event_of(kind what) { return pmu::raw_event(pmu::truncated(numbers[what])); }

  void meddle() {
    const masked quiet{*this};
    const unsigned slot = below(event_counters + 1);
    const set one{cortex_a53, slot < event_counters ? 1ULL << slot : cycle_bit};
    const unsigned choice = below(now_->interrupted ? 4 : 7);
    if (now_->interrupted && (one.bits() & slots_in_use()) != 0) {
      return;
    }
    ++now_->happened.set_ups;
    stop_users(choice == 6 ? all_slots : one.bits());
    if (choice < 2) {
      cpu_.stop(one);
    } else if (choice < 4) {
      slot < event_counters ? configure(slot, unplanned_event)
                            : cpu_.configure(pmu::cycle_counter, pmu::el0);
    } else {
      ++now_->happened.resets;
      choice == 6 ? cpu_.reset_all() : cpu_.reset(one);
    }
  }

  void act_as_boot_loader() {
    const masked quiet{*this};
    const set left{cortex_a53, (below(64) | below(64)) & ~slots_in_use()};
    cpu_.disable_interrupts(left);
    cpu_.stop(left);
    for (unsigned slot = 0; slot < event_counters; ++slot) {
      if (left.contains(pmu::counter_at(slot))) {
        const unsigned start = below(2) == 0 ? below(100) : below(~0U);
        configure(slot, numbers[any_kind()]);
        if (below(4) != 0) {  // No event, and the filter that is all zeros.
          static_cast<void>(cpu_.configure(pmu::counter_at(slot), event::sw_incr, ~pmu::el2));
        }
        static_cast<void>(cpu_.preload(pmu::counter_at(slot), pmu::truncated(start)));
      }
    }
    below(2) == 0 ? cpu_.enable(left) : cpu_.start(left);
  }

  void ask_why_zero() {
    static_cast<void>(pmu::why_zero(cpu_, pmu::counter_at(below(event_counters))));
  }

  // Totals, samplers and time bases.

  [[nodiscard]] std::uint64_t slots_in_use() const {
    return (now_->summing.on ? 1U << total_slot : 0) |
           (now_->sampling.on ? 1U << sampler_slot : 0) | (now_->timing.on ? cycle_bit : 0);
  }

  [[nodiscard]] std::uint64_t clock() const {
    return Machine::is_model ? now_->happened.of[cycles] : machine_.clock();
  }

  void start_or_stop_a_user() {
    const masked quiet{*this};
    const std::uint64_t slots[] = {1U << total_slot, 1U << sampler_slot, cycle_bit};
    const unsigned choice = below(3);
    const user fresh{true, any_kind(), now_->happened};
    ++now_->happened.set_ups;
    if ((slots_in_use() & slots[choice]) != 0) {
      stop_users(below(2) == 0 ? slots[choice] : 0);
    } else if (choice == 0) {
      if (now_->total.start(cpu_, event_of(fresh.what), everywhere) == pmu::status::ok) {
        now_->summing = fresh;
      }
      now_->stopped_total.reset();
    } else if (choice == 1) {
      now_->period = 2 + below(20);
      if (now_->sampler.start(cpu_, pmu::fixed_period{now_->period}, event_of(fresh.what),
                              everywhere) == pmu::status::ok) {
        now_->sampling = fresh;
        now_->periods = 0 - now_->sampler.dropped();
      }
    } else if (now_->depth == 0) {
      cpu_.configure(pmu::cycle_counter, everywhere);
      cpu_.preload(pmu::cycle_counter, pmu::constant<time_origin>);
      cpu_.start(pmu::cycle_counter);
      now_->timing = fresh;
      now_->clock_offset =
          (Machine::is_model ? time_origin : cpu_.read(pmu::cycle_counter)) - clock();
    }
  }

  void stop_users(std::uint64_t slots) {
    check_users();
    slots &= slots_in_use();
    if ((slots & (1U << total_slot)) != 0) {
      now_->stopped_total = now_->total.read(cpu_);
      now_->total.stop(cpu_);
      now_->summing.on = false;
    }
    if ((slots & (1U << sampler_slot)) != 0) {
      now_->sampler.stop(cpu_);
      now_->sampling.on = false;
    }
    now_->timing.on = now_->timing.on && (slots & cycle_bit) == 0;
  }

  [[nodiscard]] std::uint64_t events_for(const user& one) const {
    return now_->happened.of[one.what] - one.start.of[one.what];
  }

  void check_users() {
    if (now_->interrupted) {
      return;
    }
    if (now_->summing.on) {
      const std::uint64_t least = events_for(now_->summing);
      const std::uint64_t sum = now_->total.read(cpu_);
      machine_.expect_between("a total", least, sum, events_for(now_->summing));
      ++seen_.totals;
    } else if (const auto last = now_->stopped_total;  // With its interrupt, it would be resumed.
               last && (cpu_.enabled_interrupts().bits() & (1U << total_slot)) == 0) {
      machine_.expect_between("a stopped total", *last, now_->total.read(cpu_), *last);
    }
    const masked quiet{*this};
    if (now_->sampling.on) {
      check_sampler();
    }
    if (now_->timing.on) {
      const std::uint64_t time = cpu_.read(pmu::cycle_counter);
      const std::uint64_t expected = clock() + now_->clock_offset;
      machine_.expect_between("a time base", expected - Machine::clock_error, time,
                              expected + Machine::clock_error);
      ++seen_.time_bases;
    }
  }

  void check_sampler() {
    on_overflow();
    for (pmu::sample one; now_->sampler.take(one);) {
      now_->periods += one.periods;
    }
    const std::uint64_t whole = events_for(now_->sampling) / now_->period;
    const std::uint64_t not_yet_due = now_->sampler.back_off() - 1;
    machine_.expect_between("a sampler's periods", whole > not_yet_due ? whole - not_yet_due : 0,
                            now_->periods + now_->sampler.dropped(),
                            events_for(now_->sampling) / now_->period);
    ++seen_.samplers;
  }

  Machine& machine_;
  unit cpu_;
  std::uint64_t random_;
  coverage& seen_;
  task tasks_[3];
  task* now_ = tasks_;
  std::uint64_t address_ = 0;
};

}  // namespace random_program
