// Sets of contexts, by name and from a filter.
#pragma once

#include <optional>
#include <string>

#include "core.hpp"

namespace pmu::explain {

/// One word, such as "secure", "el0" or "NS-EL1".
unsigned contexts_called(const std::string& word);
bool is_context(const std::string& word);
Words context_titles(unsigned contexts);
/// The contexts that a raw filter lets through.
unsigned counted_by(const Core& cpu, std::uint64_t raw);

/// States where a raw filter counts, and returns that as a C++ expression if it counts anywhere.
std::optional<std::string> describe_filter(const Core& cpu, std::uint64_t raw, Answer& answer);

}  // namespace pmu::explain
