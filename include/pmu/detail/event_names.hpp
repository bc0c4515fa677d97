// From an event's number to its name.
#pragma once

#include <cstdint>

#include <pmu/detail/generated/event_catalog.hpp>

namespace pmu::detail {

/// The core's own event, or else the one that has this number on every core that implements it.
constexpr const generated::event_facts* facts_of_event(std::uint64_t number, unsigned model) {
  const generated::event_facts* general = nullptr;
  for (const generated::event_facts& one : generated::events) {
    if (one.number == number && (one.cores & model) != 0) {
      return &one;
    }
    if (one.number == number &&
        (one.cores & (generated::core_bit::common | generated::core_bit::recommended)) != 0) {
      general = &one;
    }
  }
  return general;
}

/// Null if it has none.
constexpr const char* name_of_event(std::uint64_t number, unsigned model) {
  const generated::event_facts* known = facts_of_event(number, model);
  return known == nullptr ? nullptr : known->name;
}

}  // namespace pmu::detail
