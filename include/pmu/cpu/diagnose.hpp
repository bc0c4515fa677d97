// Why a counter stays at zero.
#pragma once

#include <cstdint>

#include <pmu/base/status.hpp>
#include <pmu/cpu/detail/global_enable.hpp>
#include <pmu/cpu/detail/implemented.hpp>
#include <pmu/cpu/detail/slots.hpp>
#include <pmu/cpu/detail/trial_increment.hpp>

namespace pmu {
namespace detail {

struct event_bits {
  std::uint64_t words[(generated::constants::largest_event_before_v3 + 1) / 64];
};

constexpr event_bits listed_events(const describe::core_facts& model) {
  event_bits listed{};
  for (unsigned number = 0; number <= generated::constants::largest_event_before_v3; ++number) {
    bool found = lists_event(model, number, common_origin);
    for (const describe::event_facts& own : model.own_events) {
      found = found || own.number == number;
    }
    listed.words[number / 64] |= found ? bit_of(number % 64) : 0;
  }
  return listed;
}

template <class Core, class Bus>
class diagnosis {
 public:
  diagnosis(const unit<Core, Bus>& examined, unsigned suspect_slot)
      : cpu_{examined}, slot_{suspect_slot} {}

  status run() const {
    if (level == 0 &&
        (slot_ == instruction_slot || !cpu_.read(regs::pmuserenr_el0).matches(el0_is_free))) {
      return status::cannot_tell_from_el0;
    }
    if (slot_ < cycle_slot && slot_ >= cpu_.read(regs::pmcr_el0.n)) {
      return sees_every_counter ? status::no_such_counter : status::kept_by_hypervisor;
    }
    if ((globally_enabled(cpu_) & bit_of(slot_)) == 0) {
      return status::pmu_disabled;
    }
    if ((cpu_.enabled().bits() & bit_of(slot_)) == 0) {
      return status::counter_disabled;
    }
    // A counter that this very code advances needs no trial.
    const std::uint64_t before = access::count(cpu_.bus(), slot_);
    cpu_.synchronize();
    if (access::count(cpu_.bus(), slot_) != before) {
      return status::ok;
    }
    const std::uint64_t type = access::type(cpu_.bus(), slot_);
    return slot_ < cycle_slot ? try_event_counter(type) : judge_fixed_counter(type);
  }

 private:
  using access = slots<Core, Bus>;

  static constexpr unsigned level = level_of<Bus>;
  static constexpr profile described = profile_of<Core>;
  static constexpr bool sees_every_counter = level >= 2 || !Core::has(feature::el2);
  /// UEN traps PMCR_EL0 and TID traps PMCEID, whatever EN says.
  static constexpr auto el0_is_free = regs::pmuserenr_el0.en(constant<1>) |
                                      regs::pmuserenr_el0.uen(constant<0>) |
                                      regs::pmuserenr_el0.tid(constant<0>);

  /// The counters that can take a trial and rob nobody: those that are stopped, or else those under
  /// the same controls that a boot loader left running with no set-up.
  std::uint64_t spare_counters() const {
    const std::uint64_t visible = ones(cpu_.read(regs::pmcr_el0.n)) & ones(Core::counters);
    std::uint64_t spare = stand_ins(cpu_, slot_, visible);
    if (spare == 0) {
      const std::uint64_t kept = hypervisor_counters(cpu_);
      std::uint64_t left = visible & ((kept & bit_of(slot_)) != 0 ? kept : ~kept);
      if constexpr (level > 0) {
        left &= ~cpu_.enabled_interrupts().bits();
      }
      for (; left != 0; left &= left - 1) {
        spare |= access::type(cpu_.bus(), lowest_slot(left)) == 0 ? bit_of(lowest_slot(left)) : 0;
      }
    }
    return spare;
  }

  status try_event_counter(std::uint64_t type) const {
    const std::uint64_t spare = spare_counters();
    if (spare == 0) {
      return judge_without_trial(type);
    }
    const auto counts_under = [&](context_set<Core> where) {
      return takes_an_increment(cpu_, lowest_slot(spare), where);
    };
    if (counts_under(context_set<Core>{Core{}, type})) {
      return judge_event(type);
    }
    return counts_under(context_set<Core>{everywhere}) ? judge_excluded(type) : prohibition();
  }

  /// The filter may well be meant for other code, but an absent event counts nowhere.
  status judge_excluded(std::uint64_t type) const {
    return judge_event(type) == status::event_not_implemented ? status::event_not_implemented
                                                              : status::filter_excludes_context;
  }

  status judge_without_trial(std::uint64_t type) const {
    if (excludes_level(type)) {
      return judge_excluded(type);
    }
    if (const status cause = visible_prohibition(); cause != status::ok) {
      return cause;
    }
    const status of_event = judge_event(type);
    return of_event == status::ok || of_event == status::cannot_tell_event ? status::cannot_tell
                                                                           : of_event;
  }

  status judge_event(std::uint64_t type) const {
    const std::uint64_t number = type & largest_event(described);
    if constexpr (!Core::has(feature::v3)) {
      return is_listed(number) ? status::ok : status::event_not_implemented;
    }
    if (number == chain_number && slot_ % 2 == 0) {
      return status::chain_on_even_counter;
    }
    if (is_absent(cpu_, number)) {
      return status::event_not_implemented;
    }
    return is_covered_by_pmceid(number) ? status::ok : status::cannot_tell_event;
  }

  /// There is no PMCEID to ask. Only these bits reach the program, and none of the list's text.
  static bool is_listed(std::uint64_t number) {
    static constexpr event_bits listed = listed_events(model_of<Core>::facts);
    return described.model == bare_model || ((listed.words[number / 64] >> (number % 64)) & 1) != 0;
  }

  status visible_prohibition() const {
    if (is_frozen(cpu_)) {
      return status::frozen;
    }
    if constexpr (sees_el2_controls<Core, Bus> && level == 2 && Core::has(feature::p1)) {
      if (cpu_.read(regs::mdcr_el2.hpmd) != 0 && (hypervisor_counters(cpu_) & bit_of(slot_)) == 0) {
        return status::hypervisor_counting_prohibited;
      }
    }
    if constexpr (level == 3 && Core::has(feature::v3) && Core::has(feature::el3)) {
      if (cpu_.read(regs::mdcr_el3.spme) == 0) {
        return status::secure_counting_prohibited;
      }
    }
    return status::ok;
  }

  /// Below EL3 no register shows the Secure prohibition, but it is the only cause that is left.
  status prohibition() const {
    if (const status cause = visible_prohibition(); cause != status::ok) {
      return cause;
    }
    const bool may_be_secure =
        (contexts_of(described) & context::level(level) & (context::secure | context::root)) != 0;
    if (may_be_secure) {
      return status::secure_counting_prohibited;
    }
    return Core::has(feature::v2) ? status::cannot_tell : status::debug_signals_low;
  }

  static bool excludes_level(std::uint64_t type) {
    return (counted_contexts(described, type) & context::level(level)) == 0;
  }

  /// These have no software increment to try.
  static status judge_fixed_counter(std::uint64_t type) {
    return excludes_level(type) ? status::filter_excludes_context : status::cannot_tell;
  }

  unit<Core, Bus> cpu_;
  unsigned slot_;
};

}  // namespace detail

/// The first thing that stops this counter from counting in the caller's context, or `ok`. If it
/// stands still, a counter that is nobody's is borrowed for a trial. If there is none, only the
/// registers are read, which may not tell.
template <class Core, class Bus, class Counter>
status why_zero([[maybe_unused]] const unit<Core, Bus>& cpu, [[maybe_unused]] Counter which) {
  using namespace detail;
  if constexpr (!accepted<either<own_core_refusal<Bus>, one_count_refusal<Core, Bus, Counter>>>) {
    return status::cannot_tell;
  } else if constexpr (is_index<Counter>) {
    return is_below<Core::counters>(which.value)
               ? diagnosis{cpu, static_cast<unsigned>(which.value)}.run()
               : status::no_such_counter;
  } else {
    return diagnosis{cpu, lowest_slot(counters_in<Counter>.bits())}.run();
  }
}

}  // namespace pmu
