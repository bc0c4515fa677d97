// Events with a condition on how often they happen in one cycle, and events of all threads.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/cpu/detail/setup_refusal.hpp>
#include <pmu/cpu/encode.hpp>
#include <pmu/cpu/event.hpp>

namespace pmu {
namespace detail {

enum class threshold_test { not_equal, equal, at_least, below };

template <class Event, threshold_test Test, std::uint64_t Threshold>
struct condition {
  Event event;
};

/// It derives from its event, which may hold a run-time number.
template <class Event, std::uint64_t Qualifiers, std::uint64_t Needs>
struct qualified_event : Event {};

template <class Event, threshold_test Test, std::uint64_t Threshold>
inline constexpr event_choice event_in<condition<Event, Test, Threshold>>{
    number_kind::other, 0, 0, 0, 0, true};

template <class Event, std::uint64_t Qualifiers, std::uint64_t Needs>
inline constexpr event_choice event_in<qualified_event<Event, Qualifiers, Needs>>{
    event_in<Event>.kind, event_in<Event>.number, event_in<Event>.origin,
    event_in<Event>.qualifiers | Qualifiers, event_in<Event>.needs | Needs};

/// What a counter adds in a cycle.
enum class verb { events, cycles, beginnings, changes, neighbour };

constexpr std::uint64_t comparison_code(threshold_test test, verb counted) {
  constexpr auto tc = type_register::tc;
  // A condition changes exactly when its opposite does, and only two of the four have a code.
  const bool once = counted == verb::cycles || counted == verb::beginnings;
  const bool either_way = counted == verb::changes;
  const std::uint64_t equal = once ? number_of(tc.equal_once) : number_of(tc.equal);
  const std::uint64_t below = once ? number_of(tc.below_once) : number_of(tc.below);
  const std::uint64_t not_equal = once ? number_of(tc.not_equal_once) : number_of(tc.not_equal);
  const std::uint64_t at_least = once ? number_of(tc.at_least_once) : number_of(tc.at_least);
  switch (test) {
    case threshold_test::not_equal: return either_way ? equal : not_equal;
    case threshold_test::equal: return equal;
    case threshold_test::at_least: return either_way ? below : at_least;
    case threshold_test::below: return below;
  }
  return 0;
}

constexpr setup_fault condition_fault(threshold_test test, std::uint64_t threshold, verb counted,
                                      std::uint64_t earlier_needs) {
  const bool on_edges = counted == verb::beginnings || counted == verb::changes;
  return first_of(
      fault_if((earlier_needs & feature_bit::th) != 0, setup_fault::two_conditions),
      fault_if(threshold == 0 && test == threshold_test::below, setup_fault::condition_never_holds),
      fault_if(threshold == 0 && test == threshold_test::at_least && on_edges,
               setup_fault::condition_never_changes),
      fault_if(threshold > row<type_register::th>::largest, setup_fault::threshold_too_wide));
}

template <verb Counted, class Other>
struct counting {
  using Refusal = setup_refusal<setup_fault::not_a_condition>;
};

template <verb Counted, class Event, threshold_test Test, std::uint64_t Threshold>
struct counting<Counted, condition<Event, Test, Threshold>> {
  using Refusal = setup_refusal<condition_fault(Test, Threshold, Counted, event_in<Event>.needs)>;

  static constexpr bool on_edges = Counted == verb::beginnings || Counted == verb::changes;
  static constexpr bool linked = Counted == verb::neighbour;
  static constexpr std::uint64_t link = linked ? number_of(type_register::tlc.only_when_true) : 0;

  using type = qualified_event<
      Event,
      put<type_register::th>(Threshold) | put<type_register::tlc>(link) |
          put<type_register::tc>(comparison_code(Test, Counted)) | put<type_register::te>(on_edges),
      feature_bit::th | (on_edges ? feature_bit::edge : 0) | (linked ? feature_bit::th2 : 0)>;
};

/// An object and not a function, so that a refusal is one call deep.
template <verb Counted>
struct count_under {
  template <class Condition>
  PMU_STATIC_CALL([[maybe_unused]] Condition test) {
    if constexpr (accepted<typename counting<Counted, Condition>::Refusal>) {
      return typename counting<Counted, Condition>::type{test.event};
    } else {
      return fixed_event{};
    }
  }
};

template <threshold_test Test, std::uint64_t Threshold, class Event>
using if_event =
    conditional<is_event<Event>, condition<Event, Test, Threshold>, enable_if<is_event<Event>>>;

constexpr std::uint64_t next_up(std::uint64_t number) {
  return number + 1 == 0 ? number : number + 1;
}

}  // namespace detail

#define PMU_DETAIL_CONDITION(sign, test, threshold)                                          \
  template <class Event, std::uint64_t N>                                                    \
  PMU_INLINE_TAGS constexpr detail::if_event<detail::threshold_test::test, threshold, Event> \
  operator sign(Event what, constant_t<N>) {                                                 \
    return {what};                                                                           \
  }
PMU_DETAIL_CONDITION(==, equal, N)
PMU_DETAIL_CONDITION(!=, not_equal, N)
PMU_DETAIL_CONDITION(>=, at_least, N)
PMU_DETAIL_CONDITION(<, below, N)
PMU_DETAIL_CONDITION(>, at_least, detail::next_up(N))
PMU_DETAIL_CONDITION(<=, below, detail::next_up(N))
#undef PMU_DETAIL_CONDITION

/// The cycles in which the condition holds: `cycles_where(event::inst_retired >= 2_c)`.
inline constexpr detail::count_under<detail::verb::cycles> cycles_where{};
/// The events themselves, in the cycles in which it holds.
inline constexpr detail::count_under<detail::verb::events> events_where{};
/// How often it starts to hold.
inline constexpr detail::count_under<detail::verb::beginnings> beginnings_of{};
/// How often it starts or ceases to hold.
inline constexpr detail::count_under<detail::verb::changes> changes_of{};
/// On an odd counter: what the counter below it adds, in the cycles in which the condition holds.
inline constexpr detail::count_under<detail::verb::neighbour> neighbour_where{};

/// The event on all threads of the core. MTPME in MDCR_EL2 or MDCR_EL3 can disable this.
template <class Event>
PMU_INLINE_TAGS constexpr auto all_threads([[maybe_unused]] Event what) {
  using namespace detail;
  if constexpr (accepted<setup_refusal<fault_if(!is_event<Event>, setup_fault::not_an_event)>>) {
    return qualified_event<Event, row<type_register::mt>::mask, feature_bit::mtpmu>{what};
  } else {
    return fixed_event{};
  }
}

}  // namespace pmu
