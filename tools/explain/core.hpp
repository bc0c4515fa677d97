// The core that the user names, and its events.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <pmu/cpu/core.hpp>
#include <pmu/cpu/core_facts.hpp>

#include "answer.hpp"
#include "words.hpp"

namespace pmu::explain {

struct Core {
  std::string title;
  detail::profile profile;
  const describe::core_facts* model;

  /// So it has PMUv1 or PMUv2, and only 32-bit registers.
  [[nodiscard]] bool is_armv7() const { return !profile.has(detail::feature_bit::v3); }
  [[nodiscard]] bool is_named() const { return profile.model != detail::bare_model; }
};

/// What the options say. A question may name a core too, which counts if `name` is empty.
struct CoreChoice {
  std::string name;
  Words with;
  Words without;
};

Words core_names();
/// With no name at all, it is the Cortex-A53.
Core find_core(const CoreChoice& choice, const std::string& implied = "");
/// The name of the core with this MIDR_EL1, or "".
std::string core_with_id(std::uint64_t midr);

/// The latest of these features that the core lacks.
std::string missing_feature(const Core& cpu, std::uint64_t needs);

Words event_names();
/// By name, by number, or as perf's `r03`. The name of another core's event is refused.
std::optional<std::uint64_t> find_event(const Core& cpu, const std::string& typed, Words& warnings);
bool implements(const Core& cpu, std::uint64_t event);
/// Such as "INST_RETIRED (0x08)".
std::string event_title(const Core& cpu, std::uint64_t number);
/// States the event, and returns its C++ spelling.
std::string describe_event(const Core& cpu, std::uint64_t number, Answer& answer);
Answer list_events(const Core& cpu);

}  // namespace pmu::explain
