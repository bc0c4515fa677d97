// From an event and a filter to the register's value, and back.
#pragma once

#include <cstdint>

#include <pmu/context_set.hpp>
#include <pmu/core.hpp>
#include <pmu/detail/filter_bits.hpp>
#include <pmu/detail/inline.hpp>
#include <pmu/event.hpp>

namespace pmu {
namespace detail {

using type_register = regs::pmevtyper_el0_t<0>;

constexpr std::uint64_t largest_event(const profile& /*cpu*/) {
  return row<type_register::evtcount>::largest;
}

constexpr setup_fault event_fault(const profile& cpu, const event_choice& choice) {
  if (choice.kind == number_kind::other) {
    return setup_fault::not_an_event;
  }
  if ((choice.cores & cpu.model) == 0) {
    const bool common = (choice.cores & generated::core_bit::common) != 0;
    return common ? setup_fault::event_absent : setup_fault::event_of_another_core;
  }
  return choice.number > largest_event(cpu) ? setup_fault::event_too_wide : setup_fault::none;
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
    return std::is_same_v<Filter, context_set<Core>> ? setup_fault::none
                                                     : setup_fault::made_for_another_core;
  } else {
    return filter_fault(profile_of<Core>, contexts_in<Filter>);
  }
}

constexpr setup_fault first_of(setup_fault a, setup_fault b) {
  return a != setup_fault::none ? a : b;
}

/// What a counter is to count, split into what the compiler knows and what it does not.
template <class Core, class Event, class Filter>
struct selection {
  static constexpr setup_fault cause =
      first_of(event_fault(profile_of<Core>, event_in<Event>), filter_fault<Core, Filter>());

  static constexpr std::uint64_t largest = largest_event(profile_of<Core>);
  static constexpr bool event_varies = event_in<Event>.kind != number_kind::constant;
  static constexpr bool event_checked = event_in<Event>.kind == number_kind::checked;
  static constexpr bool filter_varies = is_context_set<Filter>;

  static constexpr std::uint64_t fixed =
      event_in<Event>.number |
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
[[nodiscard]] PMU_INLINE constexpr std::uint64_t encode(Core, [[maybe_unused]] Event what,
                                                        [[maybe_unused]] Filter where) {
  using selection = detail::selection<Core, Event, Filter>;
  using detail::fault;
  constexpr fault unreported =
      selection::event_checked ? fault::checked_outside_write : fault::none;
  if constexpr (detail::accepted<detail::setup_refusal<selection::cause>> &&
                detail::accepted<detail::refusal<unreported>>) {
    return selection::bits(what, where);
  } else {
    return 0;
  }
}

/// The filter bits alone, as in PMCCFILTR.
template <class Core, class Filter>
[[nodiscard]] PMU_INLINE constexpr std::uint64_t encode(Core cpu, Filter where) {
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
