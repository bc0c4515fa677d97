// Which counts answer for an event or a metric.
#pragma once

#include <cstdint>

#include <pmu/measure/detail/schedule.hpp>

namespace pmu::detail {

struct found_counts {
  plan_fault cause = plan_fault::not_in_plan;
  unsigned pass = 0;
  std::uint16_t at[2 * most_terms]{};
  unsigned above = 0;
  unsigned terms = 0;
  unsigned decimals = 0;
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
    bool all = item.terms == key.terms && item.above == key.above && item.decimals == key.decimals;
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
template <unsigned Items>
constexpr found_counts counts_for(const demand<Items>& wanted, const schedule<Items>& planned,
                                  const item_facts& key, std::uint64_t filter) {
  const auto type_of = [&](unsigned term) {
    return key.events[term].number | key.events[term].qualifiers | filter;
  };
  found_counts found{plan_fault::none, 0, {}, key.above, key.terms, key.decimals};
  std::uint64_t events = 0;
  for (unsigned term = 0; term < key.terms; ++term) {
    events |= wanted.find(type_of(term));
  }
  while (found.pass < planned.passes && (events & ~planned.members[found.pass]) != 0) {
    ++found.pass;
  }
  for (unsigned term = 0; term < key.terms && found.pass < planned.passes; ++term) {
    const std::uint64_t type = type_of(term);
    unsigned at = planned.first_count[found.pass];
    while (planned.counts[at].type != type) {
      ++at;
    }
    found.at[term] = static_cast<std::uint16_t>(at);
  }
  return found;
}

/// A key with no filter means the plan's, or else the only one with which it is measured.
template <unsigned Items>
constexpr found_counts look_up(const profile& cpu, unsigned contexts,
                               const item_facts (&listed)[Items], const demand<Items>& wanted,
                               const schedule<Items>& planned, const item_facts& key) {
  const auto filter_of = [&](const item_facts& item) {
    return filter_bits(cpu, item.contexts == plans_filter ? contexts : item.contexts);
  };
  const std::uint64_t own = filter_of(key);
  bool any = false;
  std::uint64_t other = 0;
  bool several = false;
  for (const item_facts& item : listed) {
    if (!offers(item, key)) {
      continue;
    }
    if (filter_of(item) == own) {
      return counts_for(wanted, planned, key, own);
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
  return counts_for(wanted, planned, key, other);
}

}  // namespace pmu::detail
