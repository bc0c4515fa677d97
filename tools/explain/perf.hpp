// Events as Linux perf's command line spells them.
#pragma once

#include "core.hpp"

namespace pmu::explain {

/// "event:modifiers" or "pmu/terms/modifiers", taken apart.
struct PerfEvent {
  std::string event;
  std::string modifiers{};
  std::optional<std::string> pmu{};
};

PerfEvent split_perf_event(const std::string& word);

/// The core that the PMU's name stands for, or else that of the options.
Core core_for(const PerfEvent& spelled, const CoreChoice& choice);

/// The event that Linux counts for one of perf's generic names. Nothing if it is no such name.
std::optional<std::uint64_t> find_generic_event(const Core& cpu, const PerfEvent& spelled,
                                                Answer& answer);
Words generic_event_names();

/// The contexts of "u", "k" and "h". Any other modifier is refused.
unsigned contexts_of_modifiers(const Core& cpu, const std::string& letters, Answer& answer);

}  // namespace pmu::explain
