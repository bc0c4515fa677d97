// What the host programs all do with names.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pmu::text {

/// These two change only ASCII letters, whatever the locale.
std::string lower_case(std::string text);
std::string upper_case(std::string text);

std::vector<std::string> split(std::string_view text, std::string_view separators = " ");
/// Returns whether `text` began with `prefix`.
bool remove_prefix(std::string_view& text, std::string_view prefix);

/// The position in `known` of the name that `typed` is most likely a misspelling of, if any.
std::optional<std::size_t> nearest(std::string_view typed, const std::vector<std::string>& known);

}  // namespace pmu::text
