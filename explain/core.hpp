// The core that the user names, and its events.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <pmu/cores.hpp>

#include "answer.hpp"
#include "words.hpp"

namespace pmu::explain {

struct Core {
  std::string title;
  detail::profile profile;
  const describe::core_facts* model;

  /// So it has PMUv1 or PMUv2, and only 32-bit registers.
  [[nodiscard]] bool is_armv7() const { return !profile.has(detail::feature_bit::v3); }
};

Words core_names();
Core find_core(const std::string& name, const Words& with, const Words& without);

/// The latest of these features that the core lacks.
std::string missing_feature(const Core& cpu, std::uint64_t needs);

Words event_names();
/// By name, by number, or as perf's `r03`. The name of another core's event is refused.
std::optional<std::uint64_t> find_event(const Core& cpu, const std::string& typed, Words& warnings);
/// States the event, and returns its C++ spelling.
std::string describe_event(const Core& cpu, std::uint64_t number, Answer& answer);
Answer list_events(const Core& cpu);

}  // namespace pmu::explain
