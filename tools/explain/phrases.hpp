// From a phrase such as "secure and el0" to the contexts that it means.
#pragma once

#include "words.hpp"

namespace pmu::explain {

/// Such as "non_secure & el0", "NS-EL0, EL3" or "el0 and el1". Refuses a phrase with two likely
/// meanings, and warns where punctuation may not say what was meant.
unsigned parse_contexts(const std::string& text, Words& warnings);

}  // namespace pmu::explain
