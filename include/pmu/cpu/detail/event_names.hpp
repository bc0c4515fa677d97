// From an event's number to its name.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/generated/event_catalog.hpp>

namespace pmu::detail {

inline constexpr unsigned any_core = generated::core_bit::common | generated::core_bit::recommended;

/// The core's own event, or else the one that has this number on every core that implements it.
/// If there is neither, `cores` is 0.
constexpr generated::event_facts facts_of_event(std::uint64_t number, unsigned model) {
  generated::event_facts general{};
  for (const generated::event_facts& one : generated::events) {
    if (one.number == number && (one.cores & model) != 0) {
      return one;
    }
    if (one.number == number && (one.cores & any_core) != 0) {
      general = one;
    }
  }
  return general;
}

}  // namespace pmu::detail
