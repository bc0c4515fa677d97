// What a plan can list, besides plain events.
#pragma once

#include <cstdint>

#include <pmu/cores/detail/first_cores.hpp>
#include <pmu/cpu/counter.hpp>
#include <pmu/cpu/event.hpp>
#include <pmu/cpu/filter.hpp>
#include <pmu/measure/detail/refusal.hpp>

namespace pmu {
namespace detail {

template <class... Events>
struct event_sum {};

template <class Above, class Below, unsigned Decimals>
struct ratio_item {
  const char* name = nullptr;
};

template <class Item, unsigned Contexts>
struct filtered_item {
  Item item;
};

template <class Item>
struct wide_item {
  Item item;
};

template <class Counters>
struct left_counters {};

inline constexpr unsigned most_terms = 7;
inline constexpr unsigned plans_filter = no_contexts_given - 1;

/// Any item as plain data. An event is one term above the line and none below.
struct item_facts {
  bool valid = false;
  event_choice events[2 * most_terms]{};
  unsigned above = 0;
  unsigned terms = 0;
  unsigned decimals = 0;  ///< The ratio is scaled by 10 to this power.
  unsigned contexts = plans_filter;
  bool wide = false;
  counter_choice left{};

  [[nodiscard]] constexpr bool is_metric() const { return terms > above; }
};

template <class T>
inline constexpr bool is_constant_event = event_in<T>.kind == number_kind::constant;

template <class T>
inline constexpr item_facts facts_of_item{is_constant_event<T>, {event_in<T>}, 1, 1};

template <class... Above, class... Below, unsigned Decimals>
inline constexpr item_facts
    facts_of_item<ratio_item<event_sum<Above...>, event_sum<Below...>, Decimals>>{
        true,
        {event_in<Above>..., event_in<Below>...},
        sizeof...(Above),
        sizeof...(Above) + sizeof...(Below),
        Decimals};

constexpr item_facts amended(item_facts item, unsigned contexts, bool wide) {
  item.valid =
      item.valid && item.terms > 0 && (contexts == plans_filter || item.contexts == plans_filter);
  item.contexts = contexts == plans_filter ? item.contexts : contexts;
  item.wide = item.wide || wide;
  return item;
}

template <class Item, unsigned Contexts>
inline constexpr item_facts facts_of_item<filtered_item<Item, Contexts>> =
    amended(facts_of_item<Item>, Contexts, false);
template <class Item>
inline constexpr item_facts facts_of_item<wide_item<Item>> =
    amended(facts_of_item<Item>, plans_filter, true);
template <class Counters>
inline constexpr item_facts facts_of_item<left_counters<Counters>>{
    counters_in<Counters>.is_constant(), {}, 0, 0, 0, plans_filter, false, counters_in<Counters>};

template <class T>
struct as_sum {
  using type = event_sum<T>;
  static constexpr bool valid = is_constant_event<T>;
};

template <class... Events>
struct as_sum<event_sum<Events...>> {
  using type = event_sum<Events...>;
  static constexpr bool valid = (is_constant_event<Events> && ...) && sizeof...(Events) > 0 &&
                                sizeof...(Events) <= most_terms;
};

template <class Above, class Below>
using ratio_refusal =
    plan_refusal<as_sum<Above>::valid && as_sum<Below>::valid ? plan_fault::none
                                                              : plan_fault::not_a_sum>;

template <class Above, class Below, unsigned Decimals>
using ratio_of = ratio_item<typename as_sum<Above>::type, typename as_sum<Below>::type, Decimals>;

}  // namespace detail

template <class... Events>
constexpr detail::event_sum<Events...> sum(Events...) {
  return {};
}

/// A metric: an event or sum, divided by another. Reports print `name`.
template <class Above, class Below>
constexpr detail::ratio_of<Above, Below, 0> ratio(const char* name, Above, Below) {
  static_cast<void>(detail::accepted<detail::ratio_refusal<Above, Below>>);
  return {name};
}

/// The same, times 1,000.
template <class Above, class Below>
constexpr detail::ratio_of<Above, Below, 3> per_thousand(const char* name, Above, Below) {
  static_cast<void>(detail::accepted<detail::ratio_refusal<Above, Below>>);
  return {name};
}

/// An event or metric with a filter of its own, in place of the plan's.
template <class Filter, class Item>
constexpr detail::filtered_item<Item, detail::contexts_in<Filter>> only_in(Filter, Item item) {
  return {item};
}

/// An event or metric whose counts have 64 bits, by CHAIN where counters have 32.
template <class Item>
constexpr detail::wide_item<Item> wide(Item item) {
  return {item};
}

/// Counters that belong to others, and that the plan never touches.
template <class Counters>
constexpr detail::left_counters<Counters> leaving(Counters) {
  return {};
}

template <class A, class B, class... More, detail::if_counters<A, B> = 0>
constexpr auto leaving(A first, B, More...) {
  static_cast<void>(detail::accepted<detail::comma_refusal<A>>);
  return leaving(first);
}

}  // namespace pmu
