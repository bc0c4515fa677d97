// Names and numbers as people type them.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/text.hpp"

namespace pmu::explain {

using text::starts_with;
using text::upper_case;
using Words = std::vector<std::string>;

/// Something that the user asked for and that has no answer.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// In lower case, with `_` for a hyphen or space, and without a C++ namespace.
std::string normal_name(const std::string& typed);
std::string hex(std::uint64_t number);
/// A register's value, in 8 or 16 digits.
std::string value_text(std::uint64_t value);
/// "a", "a and b", "a, b and c".
std::string in_words(const Words& items, const std::string& last = "and");
/// "1 line", "2 lines".
std::string counted(std::size_t count, const std::string& thing);
std::string joined(const Words& items, const std::string& separator);

bool is_digits(std::string_view text);
bool is_hex(std::string_view text);

/// Nothing if it is not a number. Bare digits are decimal, with a warning if that matters.
std::optional<std::uint64_t> try_number(const std::string& typed, Words& warnings);
std::uint64_t number(const std::string& typed, Words& warnings);

/// Says that there is no such `kind` of thing, and suggests the nearest of `known`.
Refusal unknown(const std::string& kind, const std::string& typed, const Words& known);

}  // namespace pmu::explain
