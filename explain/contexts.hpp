// Sets of contexts, from words and back.
#pragma once

#include <optional>
#include <string>

#include "core.hpp"

namespace pmu::explain {

/// Such as "non_secure & el0", "NS-EL0, EL3" or "non-secure el0".
unsigned parse_contexts(const std::string& text);
/// perf's "u", "k" and "h", as its driver applies them.
unsigned parse_perf_modifiers(const std::string& letters);

/// States where a raw filter counts, and returns that as a C++ expression if it counts anywhere.
std::optional<std::string> describe_filter(const Core& cpu, std::uint64_t raw, Answer& answer);

}  // namespace pmu::explain
