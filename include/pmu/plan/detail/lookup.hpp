// Which counts answer for an event or a metric.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/plan/detail/schedule.hpp>

namespace pmu::detail {

/// A name or a position, which only a plan that was made at run time takes.
template <class Key>
inline constexpr bool is_run_time_key =
    std::is_integral_v<Key> || std::is_convertible_v<Key, const char*>;

struct found_counts {
  plan_fault cause = plan_fault::not_in_plan;
  unsigned pass = 0;
  std::uint16_t at[2 * most_terms]{};
  std::uint8_t numerator_terms = 0;
  std::uint8_t terms = 0;
  std::uint8_t decimals = 0;
  bool is_formula = false;  ///< With a sanitizer, GCC cannot test the pointer at compile time.
  formula_function value_of = nullptr;
};

constexpr bool same_event(const event_choice& a, const event_choice& b) {
  // Two cores' own events may share a number.
  const bool shared = a.origin == b.origin || a.origin == no_origin || b.origin == no_origin;
  return a.number == b.number && a.qualifiers == b.qualifiers && shared;
}

/// An event is offered by any item that counts it, and a metric only by itself.
constexpr bool offers(const item_facts& item, const item_facts& key) {
  if (!key.valid || key.terms == 0) {
    return false;
  }
  if (key.is_metric()) {
    bool all = item.terms == key.terms && item.numerator_terms == key.numerator_terms &&
               item.decimals == key.decimals && item.formula == key.formula;
    for (unsigned i = 0; all && i < item.terms; ++i) {
      all = same_event(item.events[i], key.events[i]);
    }
    return all;
  }
  for (unsigned i = 0; i < item.terms; ++i) {
    if (same_event(item.events[i], key.events[0])) {
      return true;
    }
  }
  return false;
}

/// In the first pass that has all of the key's events.
template <class Schedule>
constexpr found_counts counts_for(const Schedule& planned, const item_facts& key,
                                  std::uint64_t filter) {
  const auto first_from = [&](unsigned at, unsigned term) {
    const std::uint64_t type = key.events[term].number | key.events[term].qualifiers | filter;
    while (planned.counts[at].type != type) {
      ++at;
    }
    return static_cast<std::uint16_t>(at);
  };
  found_counts found{plan_fault::none,
                     0,
                     {},
                     static_cast<std::uint8_t>(key.numerator_terms),
                     static_cast<std::uint8_t>(key.terms),
                     static_cast<std::uint8_t>(key.decimals),
                     key.formula != 0,
                     key.value_of};
  if (planned.passes == 0) {  // The plan was refused.
    return found;
  }
  std::uint64_t events = 0;
  for (unsigned term = 0; term < key.terms; ++term) {
    events |= bit_of(planned.counts[first_from(0, term)].event);
  }
  while ((events & ~planned.members[found.pass]) != 0) {
    ++found.pass;
  }
  for (unsigned term = 0; term < key.terms; ++term) {
    found.at[term] = first_from(planned.first_count[found.pass], term);
  }
  return found;
}

/// A key with no filter means the plan's, or else the only one with which it is measured.
template <class Listed, unsigned Items, unsigned Counts>
constexpr found_counts look_up(const profile& cpu, unsigned contexts, const Listed& listed,
                               const schedule<Items, Counts>& planned, const item_facts& key) {
  const auto filter_of = [&](const item_facts& item) {
    return filter_bits(cpu, item.contexts == plans_filter ? contexts : item.contexts);
  };
  const std::uint64_t own = filter_of(key);
  bool any = false;
  std::uint64_t other = 0;
  bool several = false;
  for (unsigned i = 0; i < Items; ++i) {
    const item_facts& item = listed[i];
    if (!offers(item, key)) {
      continue;
    }
    if (filter_of(item) == own) {
      return counts_for(planned, key, own);
    }
    if (key.contexts == plans_filter) {
      several = several || (any && other != filter_of(item));
      any = true;
      other = filter_of(item);
    }
  }
  if (!any || several) {
    return {several ? plan_fault::ambiguous : plan_fault::not_in_plan};
  }
  return counts_for(planned, key, other);
}

}  // namespace pmu::detail
