// From an event and a filter to the register's value, and back.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/cpu/context_set.hpp>
#include <pmu/cpu/core.hpp>
#include <pmu/cpu/detail/filter_bits.hpp>
#include <pmu/cpu/detail/generated/constants.hpp>
#include <pmu/cpu/event.hpp>

namespace pmu {
namespace detail {

using type_register = regs::pmevtyper_el0_t<0>;
using type_layout = regs::Layouts::Pmevtyper_el0_t<0>;

inline constexpr std::uint64_t narrow_events = mask_in<type_layout>(type_layout::Field::evtcount);
inline constexpr std::uint64_t wide_events =
    narrow_events | mask_in<type_layout>(type_layout::Field::evtcount_hi);

constexpr std::uint64_t largest_event(const profile& cpu) {
  if (!cpu.has(feature_bit::v3)) {
    return generated::constants::largest_event_before_v3;
  }
  return cpu.has(feature_bit::p1) ? wide_events : narrow_events;
}

constexpr bool lists_event(const describe::core_facts& model, std::uint64_t number,
                           unsigned origin) {
  if (origin != common_origin && origin != recommended_origin) {
    for (const describe::event_facts& own : model.own_events) {
      if (own.number == number) {
        return own.origin == origin;
      }
    }
    return false;
  }
  for (const describe::event_range& range : model.architected_events) {
    if (number >= range.first && number <= range.last) {
      return true;
    }
  }
  return false;
}

constexpr setup_fault membership_fault(const profile& cpu, const describe::core_facts& model,
                                       const event_choice& choice) {
  if (choice.origin == no_origin || lists_event(model, choice.number, choice.origin)) {
    return setup_fault::none;
  }
  if (choice.origin != common_origin && choice.origin != recommended_origin) {
    return setup_fault::event_of_another_core;
  }
  const bool is_open = choice.origin == common_origin || cpu.has(feature_bit::p8);
  return cpu.model != bare_model ? setup_fault::event_absent
                                 : fault_if(!is_open, setup_fault::event_needs_p8);
}

/// The Cortex-R5 has none.
constexpr bool has_cycles_event(const profile& cpu, const describe::core_facts& model) {
  return cpu.model == bare_model ||
         lists_event(model, number_of_event<event::cpu_cycles>, common_origin);
}

constexpr setup_fault qualifier_fault(const profile& cpu, std::uint64_t needs) {
  return first_of(fault_if(!cpu.has(needs & feature_bit::th2), setup_fault::needs_th2),
                  fault_if(!cpu.has(needs & feature_bit::edge), setup_fault::needs_edge),
                  fault_if(!cpu.has(needs & feature_bit::th), setup_fault::needs_th),
                  fault_if(!cpu.has(needs & feature_bit::mtpmu), setup_fault::needs_mtpmu));
}

constexpr setup_fault event_fault(const profile& cpu, const describe::core_facts& model,
                                  const event_choice& choice) {
  return first_of(fault_if(choice.is_bare_condition, setup_fault::condition_needs_a_verb),
                  fault_if(choice.kind == number_kind::other, setup_fault::not_an_event),
                  fault_if(choice.number > wide_events, setup_fault::event_too_wide),
                  fault_if(choice.number > largest_event(cpu), cpu.has(feature_bit::v3)
                                                                   ? setup_fault::event_needs_p1
                                                                   : setup_fault::event_needs_v3),
                  membership_fault(cpu, model, choice), qualifier_fault(cpu, choice.needs));
}

/// Stands for the event of a counter that has no choice of one.
using fixed_event = raw_event_t<constant_t<0>>;

template <class T>
inline constexpr bool is_context_set = false;
template <class Core>
inline constexpr bool is_context_set<context_set<Core>> = true;

template <class Core, class Filter>
constexpr setup_fault filter_fault() {
  if constexpr (is_context_set<Filter>) {
    return is_same<Filter, context_set<Core>> ? setup_fault::none
                                              : setup_fault::made_for_another_core;
  } else {
    return filter_fault(profile_of<Core>, contexts_in<Filter>);
  }
}

/// What a counter is to count, split into what the compiler knows and what it does not.
template <class Core, class Event, class Filter>
struct selection {
  static constexpr event_choice choice = numbered_for(model_of<Core>::facts, event_in<Event>);
  static constexpr setup_fault cause = first_of(
      event_fault(profile_of<Core>, model_of<Core>::facts, choice), filter_fault<Core, Filter>());

  static constexpr std::uint64_t largest = largest_event(profile_of<Core>);
  static constexpr bool event_varies = event_in<Event>.kind != number_kind::constant;
  static constexpr bool event_checked = event_in<Event>.kind == number_kind::checked;
  static constexpr bool filter_varies = is_context_set<Filter>;

  static constexpr std::uint64_t fixed =
      choice.number | choice.qualifiers |
      (filter_varies ? 0 : filter_bits(profile_of<Core>, contexts_in<Filter>));

  PMU_INLINE static constexpr std::uint64_t bits([[maybe_unused]] Event what,
                                                 [[maybe_unused]] Filter where) {
    std::uint64_t varying = 0;
    if constexpr (event_checked) {
      varying = static_cast<std::uint64_t>(what.number.value);
    } else if constexpr (event_varies) {
      varying = static_cast<std::uint64_t>(what.number.value) & largest;
    }
    if constexpr (filter_varies) {
      varying |= where.bits();
    }
    return fixed | varying;
  }
};

}  // namespace detail

/// The value of PMEVTYPER that counts this event in these contexts. Contexts that the core lacks
/// are dropped, since nothing runs there.
template <class Core, class Event, class Filter>
[[nodiscard]] PMU_INLINE constexpr auto encode(Core, [[maybe_unused]] Event what,
                                               [[maybe_unused]] Filter where) {
  using selection = detail::selection<Core, Event, Filter>;
  constexpr auto unreported =
      detail::fault_if(selection::event_checked, detail::fault::checked_outside_write);
  if constexpr (detail::accepted<detail::setup_refusal<selection::cause>> &&
                detail::accepted<detail::refusal<unreported>>) {
    return selection::bits(what, where);
  } else {
    return detail::refused_number{};
  }
}

/// The filter bits alone, as in PMCCFILTR.
template <class Core, class Filter>
[[nodiscard]] PMU_INLINE constexpr auto encode(Core cpu, Filter where) {
  return encode(cpu, detail::fixed_event{}, where);
}

template <class Core>
struct decoded {
  context_set<Core> contexts;
  std::uint32_t event;
};

/// What a raw value of PMEVTYPER or PMCCFILTR does on this core.
template <class Core>
[[nodiscard]] PMU_INLINE constexpr decoded<Core> decode(Core cpu, std::uint64_t raw) {
  constexpr std::uint64_t largest = detail::largest_event(detail::profile_of<Core>);
  return {{cpu, raw}, static_cast<std::uint32_t>(raw & largest)};
}

}  // namespace pmu
