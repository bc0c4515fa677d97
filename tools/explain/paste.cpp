#include "paste.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pmu::explain {
namespace {

using text::remove_prefix;
constexpr auto npos = std::string_view::npos;

/// Dropping NULs serves OpenOCD's telnet port, and files saved as UTF-16.
std::string plain(std::string_view raw) {
  std::string text;
  while (!raw.empty()) {
    if (remove_prefix(raw, "\x1B[")) {
      raw.remove_prefix(std::min(raw.find_first_not_of("0123456789;:?"), raw.size() - 1) + 1);
    } else if (remove_prefix(raw, "\t") || remove_prefix(raw, "\xC2\xA0")) {
      text += ' ';
    } else if (!remove_prefix(raw, "\xEF\xBB\xBF") && !remove_prefix(raw, "\xFF\xFE") &&
               !remove_prefix(raw, "\xFE\xFF") && !remove_prefix(raw, "\x1B(B")) {
      text.append(static_cast<unsigned char>(raw[0]) < ' ' ? 0 : 1, raw[0]);
      raw.remove_prefix(1);
    }
  }
  return text;
}

void skip_spaces(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
}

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
  skip_spaces(rest);
  text = rest;
  return true;
}

bool remove_any(std::string_view& text, std::initializer_list<const char*> prefixes) {
  skip_spaces(text);
  return std::any_of(prefixes.begin(), prefixes.end(),
                     [&](const char* prefix) { return remove_prefix(text, prefix); });
}

bool remove_prompt(std::string_view& text) {
  return remove_any(text, {"(gdb)", "(lldb)", "pwndbg>", "gef>", "gef\xE2\x9E\xA4", ">", "=>", "$ ",
                           "--Type <RET> for more, q to quit, c to continue without paging--"});
}

bool is_hex(std::string_view digits) {
  return !digits.empty() && digits.find_first_not_of("0123456789abcdefABCDEF") == npos;
}

/// gdb prints the second column as signed if the register's type is.
bool is_same_value(std::uint64_t value, std::string_view column) {
  const bool is_negative = remove_prefix(column, "-");
  Words unused;
  const std::uint64_t second = number(std::string(column), unused);
  if (!is_negative) {
    return second == value;
  }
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

/// TI's manuals write "A000 0003h".
bool is_in_groups(const Words& words) {
  const std::string digits = joined(words, "");
  return words.size() > 1 && words.back().size() == 5 && digits.back() == 'h' &&
         is_hex(std::string_view(digits).substr(0, digits.size() - 1));
}

}  // namespace

Line cleaned(std::string_view raw) {
  const std::string whole = plain(raw);
  std::string_view text = whole;
  bool had_prompt = false;
  while (remove_prompt(text)) {
    had_prompt = true;
  }
  // The kernel's time stamp, and TF-A's log level.
  remove_enclosed(text, "[", " .0123456789", "]");
  remove_any(text, {"ERROR:", "NOTICE:", "WARNING:", "INFO:", "VERBOSE:"});
  skip_spaces(text);
  return {std::string(text.substr(0, text.find_last_not_of(' ') + 1)), had_prompt};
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
  text.remove_prefix(line.name.size());
  skip_spaces(text);
  remove_enclosed(text, "(/", "0123456789", ")");
  const bool has_colon = remove_prefix(text, ":");
  remove_any(text, {"="});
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
  if (value && has_column && !is_same_value(*value, rest[1])) {
    throw Refusal(fmt::format("{} takes one value, but {} is not {}; which do you mean?", line.name,
                              rest[0], rest[1]));
  }
  return value;
}

}  // namespace pmu::explain
