// A PMU in software, for tests of what a driver achieves. It shares only the register descriptions
// with the rest of the library, so it can catch a wrong encoding.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

#include <pmu/cores/cortex_a53.hpp>
#include <pmu/cpu/core.hpp>
#include <pmu/cpu/event.hpp>
#include <pmu/cpu/filter.hpp>
#include <pmu/host/bus.hpp>
#include <pmu/host/detail/external_access.hpp>
#include <pmu/host/detail/reset.hpp>
#include <pmu/host/detail/system_access.hpp>

namespace pmu::host {

/// An event by name, as a constant `raw_event`, or as a plain number.
class any_event {
 public:
  template <class Event, std::enable_if_t<pmu::detail::is_event<Event>, int> = 0>
  any_event(Event) : choice_{pmu::detail::event_in<Event>} {
    constexpr pmu::detail::event_choice choice = pmu::detail::event_in<Event>;
    static_assert(choice.kind == pmu::detail::number_kind::constant,
                  "Give the model a run-time event as a plain number.");
    static_assert(choice.qualifiers == 0, "Give the model the event without its condition.");
  }

  template <class Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0>
  any_event(Integer number) {
    choice_.number = static_cast<std::uint64_t>(number);
    choice_.origin = pmu::detail::no_origin;
  }

  /// Cores number some names differently.
  [[nodiscard]] unsigned number_on(const describe::core_facts& core) const {
    const std::uint64_t number = pmu::detail::numbered_for(core, choice_).number;
    if (number == 0 && choice_.number != 0) {
      throw std::invalid_argument{"This core lacks that event."};
    }
    if (number > detail::event_number_bits) {
      throw std::invalid_argument{"An event number has at most 16 bits."};
    }
    return static_cast<unsigned>(number);
  }

 private:
  pmu::detail::event_choice choice_{};
};

struct occurrences {
  any_event event;
  std::uint64_t increment;
};

/// It starts as after a cold reset, but in Non-secure EL1. Buses point to it, so it cannot move.
class model : public device {
 public:
  /// What is UNKNOWN at reset is zero.
  template <unsigned Model, std::uint64_t Features, unsigned Counters>
  explicit model(core<Model, Features, Counters> modelled)
      : state_{detail::after_reset(pmu::detail::profile_of<decltype(modelled)>,
                                   describe::model<Model>::facts)} {}

  /// What is UNKNOWN at reset is garbage, the same for the same seed.
  template <class Core>
  model(Core modelled, std::uint64_t garbage_seed) : model{modelled} {
    detail::scramble(state_, garbage_seed);
  }

  model(const model&) = delete;
  model& operator=(const model&) = delete;

  /// Moves the core to the one context that it has in this filter. That context, and not the level
  /// of a bus, decides what counts and what traps.
  template <class Filter, pmu::detail::if_filters<Filter> = 0>
  void enter(Filter) {
    state_.now = detail::only_context(pmu::detail::contexts_in<Filter>, state_.cpu);
  }

  /// To thresholds, each occurrence is a cycle in which nothing else happens. Only `cpu_cycles`
  /// advances the cycle counter.
  void inject(any_event what, std::uint64_t count = 1) {
    detail::advance(state_, {{{injectable(what), 1}}}, count);
  }

  /// One cycle of the clock, in which these events happen.
  void cycle(const std::vector<occurrences>& events = {}) {
    detail::activity all{{{detail::cpu_cycles, 1}}};
    for (const occurrences& one : events) {
      if (one.event.number_on(*state_.model) == detail::cpu_cycles) {
        throw std::invalid_argument{"A cycle already holds its one CPU_CYCLES."};
      }
      all.increments[injectable(one.event)] += one.increment;
    }
    detail::advance(state_, all, 1);
  }

  /// Replaces the function that runs before each load and store on any of the model's buses, except
  /// those that it makes itself. An empty one removes it.
  void before_each_access(std::function<void()> hook) {
    hook_ = hook ? std::make_shared<std::function<void()>>(std::move(hook)) : nullptr;
  }

  /// The level of the overflow interrupt line.
  [[nodiscard]] bool interrupt() const { return detail::interrupt_level(state_); }

  /// The core's debug block, as `mmio()` is its PMU block.
  bus<true, 0> debug() { return debug_.mmio(); }

  void set_powered(bool powered) { state_.external.powered = powered; }
  void set_double_lock(bool locked) { state_.external.double_lock = locked; }
  void set_affinity(unsigned core_number) { set_mpidr(detail::affinity_of(state_, core_number)); }
  void set_mpidr(std::uint64_t bits) { detail::set_mpidr(state_, bits); }

  /// As in MIDR_EL1: r0p3 is (0, 3). At first it is r0p0. No erratum comes with it.
  void set_revision(unsigned major, unsigned minor) {
    using id = regs::midr_el1_t;
    using pmu::detail::row;
    if (major > row<id::variant>::largest || minor > row<id::revision>::largest) {
      throw std::invalid_argument{"Each part of a revision is at most 15."};
    }
    std::uint64_t& midr = state_[regs::midr_el1];
    midr = (midr & ~(row<id::variant>::mask | row<id::revision>::mask)) |
           detail::put<id::variant>(major) | detail::put<id::revision>(minor);
  }

  /// Whether FEAT_FGT2 traps a guest's accesses to PMZR_EL0 and the snapshot registers, as it does
  /// until EL3 and EL2 have lifted those traps. At first it does not.
  void set_fine_grained_traps(bool on) { state_.fine_grained_traps = on; }

  /// Whether the chip asserts DBGEN or NIDEN, without which a PMUv1 counts no events. At first it
  /// does.
  void set_debug_enabled(bool on) { state_.debug_enabled = on; }

  /// How many reads of PMSSCR_EL1 find a capture still pending.
  void set_snapshot_delay(unsigned polls) { state_.snapshot.delay = polls; }

  void set_implemented(any_event what, bool implemented) {
    state_.implemented[what.number_on(*state_.model)] = implemented;
  }

  std::uint64_t load(const location& from) override {
    run_hook();
    return from.memory_mapped ? detail::load_external(state_, from)
                              : detail::load_system(state_, from);
  }

  void store(const location& to, std::uint64_t bits) override {
    run_hook();
    if (to.memory_mapped) {
      detail::store_external(state_, to, bits);
    } else {
      detail::store_system(state_, to, bits);
    }
  }

  /// Every write has already taken effect.
  void synchronize() override {}

  /// The hook stands for an interrupt, so it waits while they are masked, and then runs once.
  bool set_interrupt_mask(bool masked) override {
    const bool before = std::exchange(masked_, masked);
    if (before && !masked) {
      run_hook();
    }
    return before;
  }

 private:
  class debug_block : public device {
   public:
    explicit debug_block(model& owner) : owner_{&owner} {}

    std::uint64_t load(const location& from) override {
      owner_->run_hook();
      return detail::load_debug(owner_->state_, from);
    }

    void store(const location& to, std::uint64_t bits) override {
      owner_->run_hook();
      detail::store_debug(owner_->state_, to, bits);
    }

    void synchronize() override {}

   private:
    model* owner_;
  };

  [[nodiscard]] unsigned injectable(any_event what) const {
    const unsigned number = what.number_on(*state_.model);
    if (number == detail::chain) {
      throw std::invalid_argument{"CHAIN comes only from the overflow of an even counter."};
    }
    return number;
  }

  void run_hook() {
    if (in_hook_ || masked_ || !hook_) {
      return;
    }
    const auto kept_alive = hook_;  // It may replace itself.
    in_hook_ = true;
    try {
      (*kept_alive)();
    } catch (...) {
      in_hook_ = false;
      throw;
    }
    in_hook_ = false;
  }

  detail::state state_;
  debug_block debug_{*this};
  std::shared_ptr<std::function<void()>> hook_;
  bool in_hook_ = false;
  bool masked_ = false;
};

}  // namespace pmu::host
