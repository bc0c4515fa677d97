// What the host programs all do with names. Only text.cpp pays for Boost.StringAlgo's headers.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pmu::text {

/// These two change only ASCII letters, since no program sets a locale.
std::string lower_case(std::string text);
std::string upper_case(std::string text);

/// Without empty words.
std::vector<std::string> split(std::string_view text, std::string_view separators = " ");
std::string_view trimmed(std::string_view text, std::string_view padding = " ");
void trim_end(std::string& text, std::string_view padding = " ");

bool starts_with(std::string_view text, std::string_view prefix);
/// Returns whether `text` began with `prefix`.
bool remove_prefix(std::string_view& text, std::string_view prefix);

/// The position in `known` of the name that `typed` is most likely a misspelling of, if any.
std::optional<std::size_t> nearest(std::string_view typed, const std::vector<std::string>& known);

}  // namespace pmu::text
