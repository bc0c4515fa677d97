// Events, by name or by number.
#pragma once

#include <pmu/base/detail/compiler.hpp>
#include <pmu/cpu/core_facts.hpp>
#include <pmu/cpu/detail/generated/events.hpp>
#include <pmu/register/number.hpp>

namespace pmu {

/// The architecture's events. Each core's header adds its own.
namespace event {
using namespace detail::generated::event;
}  // namespace event

template <class Number>
struct raw_event_t {
  Number number;
};

template <std::uint64_t Number>
struct raw_event_t<constant_t<Number>> {};

/// An event by its number: `0x1B_c`, `checked(n)` or `truncated(n)`. Whether the core implements
/// it is not checked.
template <class Number>
PMU_INLINE_TAGS constexpr auto raw_event([[maybe_unused]] Number number) {
  if constexpr (!detail::accepted<
                    detail::refusal<detail::number_fault<Number>(~std::uint64_t{0})>>) {
    return raw_event_t<constant_t<0>>{};
  } else if constexpr (detail::kind_of_number<Number> == detail::number_kind::constant) {
    return raw_event_t<Number>{};
  } else {
    return raw_event_t<Number>{number};
  }
}

namespace detail {

// An event's origin is one of these, or else the number that pmu-gen gave a core's own event.
inline constexpr unsigned no_origin = 0;
inline constexpr unsigned common_origin = generated::core_bit::common;
inline constexpr unsigned recommended_origin = generated::core_bit::recommended;

struct event_choice {
  number_kind kind = number_kind::other;
  std::uint64_t number = 0;
  unsigned origin = no_origin;
  std::uint64_t qualifiers = 0;  ///< More bits of PMEVTYPER.
  std::uint64_t needs = 0;       ///< The features behind them.
  bool is_bare_condition = false;
};

template <class T>
inline constexpr event_choice event_in{};
template <unsigned Number, unsigned Origin>
inline constexpr event_choice event_in<generated::event_id<Number, Origin>>{number_kind::constant,
                                                                            Number, Origin};
template <class Number>
inline constexpr event_choice event_in<raw_event_t<Number>>{kind_of_number<Number>};
template <std::uint64_t Number>
inline constexpr event_choice event_in<raw_event_t<constant_t<Number>>>{number_kind::constant,
                                                                        Number};

/// Gives a name that cores number differently this core's number. If the core lacks the event, the
/// origin stays, so that it is refused as another core's.
constexpr event_choice numbered_for(const describe::core_facts& model, event_choice what) {
  if (what.origin != no_origin && what.number == describe::numbered_by_core) {
    what.number = 0;
    for (const describe::event_facts& own : model.own_events) {
      what.number = own.origin == what.origin ? own.number : what.number;
    }
  }
  return what;
}

template <class T>
inline constexpr bool is_event = event_in<T>.kind != number_kind::other;

template <const auto& Event>
inline constexpr std::uint64_t number_of_event = event_in<remove_cvref<decltype(Event)>>.number;

inline constexpr std::uint64_t chain_number = number_of_event<event::chain>;

}  // namespace detail
}  // namespace pmu
