// From an event's number to its name.
#pragma once

#include <cstdint>

#include <pmu/cpu/core_facts.hpp>
#include <pmu/cpu/detail/generated/event_catalog.hpp>

namespace pmu::detail {

/// The core's own event, or else the architecture's. If there is neither, `origin` is 0.
constexpr describe::event_facts facts_of_event(std::uint64_t number,
                                               const describe::core_facts& model) {
  for (const describe::event_facts& own : model.own_events) {
    if (own.number == number) {
      return own;
    }
  }
  for (const generated::event_facts& one : generated::events) {
    if (one.number == number) {
      return {one.name, one.number, one.cores, one.summary};
    }
  }
  return {};
}

}  // namespace pmu::detail
