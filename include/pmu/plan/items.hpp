// What a plan can list, besides plain events.
#pragma once

#include <cstdint>

#include <pmu/cores/cortex_a53.hpp>
#include <pmu/cpu/counter.hpp>
#include <pmu/cpu/event.hpp>
#include <pmu/cpu/filter.hpp>
#include <pmu/plan/detail/refusal.hpp>
#include <pmu/plan/detail/revision.hpp>

namespace pmu {
namespace detail {

template <class... Events>
struct event_sum {};

template <class Numerator, class Denominator, unsigned Decimals>
struct ratio_item {
  const char* name = nullptr;
};

template <class Expression>
struct formula_item {
  const char* name = nullptr;
};

/// For a metric whose value has no name.
template <class Metric>
inline constexpr const char* built_in_name = nullptr;

template <class Metric>
constexpr const char* name_of(Metric metric) {
  return metric.name != nullptr ? metric.name : built_in_name<Metric>;
}

template <class Core, class Expression>
struct formula_on;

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

template <unsigned Number>
struct stated_revision {};

struct tally;
struct found_counts;
using formula_function = reading (*)(const tally*, const found_counts&);

inline constexpr unsigned most_terms = 7;
inline constexpr unsigned plans_filter = no_contexts_given - 1;

/// Any item as plain data. An event is a numerator of one term, and a formula's different events
/// are all in the denominator.
struct item_facts {
  bool valid = false;
  event_choice events[2 * most_terms]{};
  unsigned numerator_terms = 0;
  unsigned terms = 0;
  unsigned decimals = 0;  ///< The ratio is scaled by 10 to this power.
  unsigned contexts = plans_filter;
  bool wide = false;
  counter_choice left{};
  unsigned revision = no_revision;
  plan_fault cause = plan_fault::none;  ///< Why the core cannot have this formula.
  std::uint64_t formula = 0;            ///< A hash of its steps, which is never 0.
  formula_function value_of = nullptr;  ///< So that only a program with a formula has its code.

  [[nodiscard]] constexpr bool is_metric() const { return terms > numerator_terms; }
};

template <class T>
inline constexpr bool is_constant_event = event_in<T>.kind == number_kind::constant;

template <class T>
inline constexpr item_facts facts_of_item{is_constant_event<T>, {event_in<T>}, 1, 1};

template <class... Numerator, class... Denominator, unsigned Decimals>
inline constexpr item_facts
    facts_of_item<ratio_item<event_sum<Numerator...>, event_sum<Denominator...>, Decimals>>{
        true,
        {event_in<Numerator>..., event_in<Denominator>...},
        sizeof...(Numerator),
        sizeof...(Numerator) + sizeof...(Denominator),
        Decimals};

/// For a formula whose core is not yet known, or that was refused.
constexpr item_facts formula_stand_in(plan_fault cause) {
  item_facts item{true, {event_in<remove_cvref<decltype(event::cpu_cycles)>>}, 0, 1};
  item.cause = cause;
  item.formula = 1;
  return item;
}

template <class Expression>
inline constexpr item_facts facts_of_item<formula_item<Expression>> =
    formula_stand_in(plan_fault::none);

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
template <unsigned Number>
inline constexpr item_facts facts_of_item<stated_revision<Number>>{
    true, {}, 0, 0, 0, plans_filter, false, {}, Number};

/// A formula's events and steps depend on the core.
template <class Core, class Item>
struct item_on {
  using type = Item;
};
template <class Core, class Expression>
struct item_on<Core, formula_item<Expression>> {
  using type = formula_on<Core, Expression>;
};
template <class Core, class Item, unsigned Contexts>
struct item_on<Core, filtered_item<Item, Contexts>> {
  using type = filtered_item<typename item_on<Core, Item>::type, Contexts>;
};
template <class Core, class Item>
struct item_on<Core, wide_item<Item>> {
  using type = wide_item<typename item_on<Core, Item>::type>;
};

constexpr item_facts numbered_for(const describe::core_facts& model, item_facts item) {
  for (unsigned i = 0; i < item.terms; ++i) {
    item.events[i] = numbered_for(model, item.events[i]);
  }
  return item;
}

/// An item whose events have this core's numbers.
template <class Core, class Item>
struct numbered_item {};
template <class Core, class Item>
inline constexpr item_facts facts_of_item<numbered_item<Core, Item>> =
    numbered_for(model_of<Core>::facts, facts_of_item<Item>);

template <class Core, class Item>
using on_core = numbered_item<Core, typename item_on<Core, Item>::type>;

/// Arithmetic that has not been given to `formula`.
template <class T>
inline constexpr bool needs_formula = false;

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

template <class Numerator, class Denominator>
using ratio_refusal =
    plan_refusal<needs_formula<Numerator> || needs_formula<Denominator>
                     ? plan_fault::needs_formula
                     : fault_if(!as_sum<Numerator>::valid || !as_sum<Denominator>::valid,
                                plan_fault::not_a_sum)>;

template <class Numerator, class Denominator, unsigned Decimals>
using ratio_of =
    ratio_item<typename as_sum<Numerator>::type, typename as_sum<Denominator>::type, Decimals>;

}  // namespace detail

template <class... Events>
constexpr detail::event_sum<Events...> sum(Events...) {
  return {};
}

/// A metric: an event or sum, divided by another. Reports print `name`.
template <class Numerator, class Denominator>
constexpr detail::ratio_of<Numerator, Denominator, 0> ratio(const char* name, Numerator,
                                                            Denominator) {
  detail::require<detail::ratio_refusal<Numerator, Denominator>>();
  return {name};
}

/// The same, times 1,000.
template <class Numerator, class Denominator>
constexpr detail::ratio_of<Numerator, Denominator, 3> per_thousand(const char* name, Numerator,
                                                                   Denominator) {
  detail::require<detail::ratio_refusal<Numerator, Denominator>>();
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
  detail::require<detail::comma_refusal<A>>();
  return leaving(first);
}

/// The core's revision, for where it cannot be read: r0p3 is `revision(0_c, 3_c)`.
template <class Major, class Minor>
constexpr auto revision(Major, Minor) {
  using namespace detail;
  using midr = regs::midr_el1_t::Layout;
  constexpr std::uint64_t largest = mask_in<midr>(midr::Field::revision);
  constexpr bool valid = kind_of_number<Major> == number_kind::constant &&
                         kind_of_number<Minor> == number_kind::constant &&
                         number_fault<Major>(largest) == fault::none &&
                         number_fault<Minor>(largest) == fault::none;
  if constexpr (accepted<plan_refusal<fault_if(!valid, plan_fault::not_a_revision)>>) {
    return stated_revision<describe::revision_number(Major::value, Minor::value)>{};
  } else {
    return stated_revision<no_revision>{};
  }
}

}  // namespace pmu
