#include "paste.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pmu::explain {
namespace {

using text::remove_prefix;
constexpr auto npos = std::string_view::npos;

/// Removes `open`, any of `inside` and `close`, if the text begins with all three.
bool remove_enclosed(std::string_view& text, std::string_view open, const char* inside,
                     std::string_view close) {
  std::string_view rest = text;
  if (!remove_prefix(rest, open)) {
    return false;
  }
  rest.remove_prefix(std::min(rest.find_first_not_of(inside), rest.size()));
  if (!remove_prefix(rest, close)) {
    return false;
  }
  text = text::trimmed(rest);
  return true;
}

/// gdb prints the second column as signed if the register's type is.
bool is_same_value(std::uint64_t value, std::string_view column) {
  const bool is_negative = remove_prefix(column, "-");
  Words unused;
  const auto parsed = try_number(std::string(column), unused);
  if (!parsed || !is_negative) {
    return parsed == value;
  }
  const std::uint64_t second = *parsed;
  const auto wraps_at = [&](unsigned bits) { return value + second == std::uint64_t{1} << bits; };
  return value + second == 0 || wraps_at(8) || wraps_at(16) || wraps_at(32);
}

bool is_column(std::string_view word) {
  return is_digits(word.substr(starts_with(word, "-") ? 1 : 0)) ||
         (remove_prefix(word, "0x") && is_hex(word));
}

/// gdb's "[ flags ]", "{fields}" and "<symbol>", or OpenOCD's "(dirty)", which marks a value that
/// the core gets when it resumes.
bool is_remark(const std::string& text) {
  if (text.empty() || text == "(dirty)") {
    return true;
  }
  const std::string ends{text.front(), text.back()};
  return ends == "[]" || ends == "{}" || ends == "<>";
}

}  // namespace

bool is_in_groups(const Words& words) {
  const std::string digits = joined(words, "");
  return words.size() > 1 && words.back().size() == 5 && digits.back() == 'h' &&
         is_hex(std::string_view(digits).substr(0, digits.size() - 1));
}

void check_second_column(const std::string& name, const std::string& written, std::uint64_t value,
                         const std::string& column) {
  if (!is_same_value(value, column)) {
    throw Refusal(fmt::format("{} takes one value, but {} is not {}; which do you mean?", name,
                              written, column));
  }
}

Pasted split_line(const std::string& whole) {
  std::string_view text = whole;
  remove_enclosed(text, "(", "0123456789", ")");
  remove_prefix(text, "$");
  auto end = text.find_first_of(" =:(");
  while (end != npos && text.substr(end, 2) == "::") {
    end = text.find_first_of(" =:(", end + 2);
  }
  Pasted line{std::string(text.substr(0, end)), {}};
  text = text::trimmed(text.substr(line.name.size()));
  remove_enclosed(text, "(/", "0123456789", ")");
  const bool has_colon = remove_prefix(text, ":");
  text = text::trimmed(text);
  remove_prefix(text, "=");
  line.rest = text::split(text);
  // OpenOCD's mdw prints "0x40002000: 00001001".
  if (has_colon && starts_with(line.name, "0x") && !line.rest.empty() && is_hex(line.rest[0])) {
    line.rest[0].insert(0, "0x");
  }
  return line;
}

std::optional<std::uint64_t> value_in(const Pasted& line, Words& warnings) {
  const Words& rest = line.rest;
  if (rest.empty() || is_in_groups(rest)) {
    return try_number(joined(rest, ""), warnings);
  }
  const bool has_column =
      rest.size() > 1 && starts_with(text::lower_case(rest[0]), "0x") && is_column(rest[1]);
  if (!is_remark(joined({rest.begin() + (has_column ? 2 : 1), rest.end()}, " "))) {
    return std::nullopt;
  }
  const auto value = try_number(rest[0], warnings);
  if (value && has_column) {
    check_second_column(line.name, rest[0], *value, rest[1]);
  }
  return value;
}

}  // namespace pmu::explain
