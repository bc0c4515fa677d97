// Events and contexts in words.
#pragma once

#include <cstdint>

#include <pmu/cpu/core_facts.hpp>
#include <pmu/cpu/detail/generated/event_catalog.hpp>
#include <pmu/cpu/filter.hpp>

namespace pmu::detail {

/// The core's own event, or else the architecture's. If there is neither, `origin` is 0.
/// `Row` keeps a file that never asks from instantiating the catalogue.
template <class Row = generated::event_facts>
constexpr describe::event_facts facts_of_event(std::uint64_t number,
                                               const describe::core_facts& model) {
  for (const describe::event_facts& own : model.own_events) {
    if (own.number == number) {
      return own;
    }
  }
  for (const Row& one : generated::events<Row>) {
    if (one.number == number) {
      return {one.name, one.number, one.cores, one.summary};
    }
  }
  return {};
}

struct context_name {
  unsigned contexts;
  const char* brief;
  const char* full;
};

inline constexpr context_name context_names[] = {
    {context::secure & context::level(0), "S-EL0", "Secure EL0"},
    {context::secure & context::level(1), "S-EL1", "Secure EL1"},
    {context::secure & context::level(2), "S-EL2", "Secure EL2"},
    {context::non_secure & context::level(0), "NS-EL0", "Non-secure EL0"},
    {context::non_secure & context::level(1), "NS-EL1", "Non-secure EL1"},
    {context::non_secure & context::level(2), "NS-EL2", "Non-secure EL2"},
    {context::realm & context::level(0), "R-EL0", "Realm EL0"},
    {context::realm & context::level(1), "R-EL1", "Realm EL1"},
    {context::realm & context::level(2), "R-EL2", "Realm EL2"},
    {context::level(3), "EL3", "EL3"},
};

}  // namespace pmu::detail
