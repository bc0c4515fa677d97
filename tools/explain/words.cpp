#include "words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

namespace pmu::explain {
std::string normal_name(const std::string& typed) {
  const auto scope = typed.rfind("::");
  std::string name = text::lower_case(typed.substr(scope == std::string::npos ? 0 : scope + 2));
  for (char& c : name) {
    c = c == '-' || std::isspace(static_cast<unsigned char>(c)) != 0 ? '_' : c;
  }
  return std::string(text::trimmed(name, "_"));
}

std::string hex(std::uint64_t number) { return fmt::format("0x{:X}", number); }

std::string value_text(std::uint64_t value) {
  return fmt::format("0x{:0{}X}", value, value >> 32 == 0 ? 8 : 16);
}

std::string in_words(const Words& items, const std::string& last) {
  if (items.size() < 2) {
    return items.empty() ? "" : items[0];
  }
  return fmt::format("{} {} {}", joined({items.begin(), items.end() - 1}, ", "), last,
                     items.back());
}

std::string counted(std::size_t count, const std::string& thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string joined(const Words& items, const std::string& separator) {
  return fmt::format("{}", fmt::join(items, separator));
}

bool is_hex(std::string_view text) {
  return !text.empty() &&
         text.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::optional<std::uint64_t> try_number(const std::string& typed, Words& warnings) {
  if (typed.find('-') != std::string::npos) {
    return std::nullopt;
  }
  std::string digits = normal_name(typed);
  digits.erase(std::remove_if(digits.begin(), digits.end(),
                              [](char c) { return c == '_' || c == '\'' || c == '`'; }),
               digits.end());
  text::trim_end(digits, "ul");
  int base = 10;
  if (!digits.empty() && digits.back() == 'h') {
    digits.pop_back();
    base = 16;
  }
  std::string_view rest = digits;
  const bool is_binary = base == 10 && digits.size() > 2 &&
                         digits.find_first_not_of("01", 2) == std::string::npos &&
                         text::remove_prefix(rest, "0b");
  if (is_binary) {
    base = 2;
  } else if (text::remove_prefix(rest, "0x") ||
             digits.find_first_not_of("0123456789") != std::string::npos) {
    base = 16;
  }
  std::uint64_t value = 0;
  const char* const last = digits.data() + digits.size();
  const auto [end, error] = std::from_chars(last - rest.size(), last, value, base);
  if (rest.empty() || end != last) {
    return std::nullopt;
  }
  if (error != std::errc{}) {
    throw Refusal(typed + " does not fit in 64 bits");
  }
  // A binary number of just a register's length may be hexadecimal that begins with 0B.
  if ((base == 10 && value > 9) || (is_binary && (digits.size() == 8 || digits.size() == 16))) {
    warnings.push_back(fmt::format("{0} is read as {1}; write 0x{0} if it is hexadecimal.", digits,
                                   is_binary ? "binary" : "decimal"));
  }
  return value;
}

std::uint64_t number(const std::string& typed, Words& warnings) {
  if (const auto value = try_number(typed, warnings)) {
    return *value;
  }
  throw Refusal(
      fmt::format("'{}' is not a number: write it as 0xA0000003, A0000003h or in decimal", typed));
}

Refusal unknown(const std::string& kind, const std::string& typed, const Words& known) {
  Words plain;
  for (std::string name : known) {
    const auto index = name.find("<n>");
    plain.push_back(normal_name(index == std::string::npos ? name : name.replace(index, 3, "0")));
  }
  const auto nearest = text::nearest(normal_name(typed), plain);
  return Refusal{fmt::format("there is no {} called '{}'; {}", kind, typed,
                             nearest ? "the nearest is " + known[*nearest] : "see --help")};
}

}  // namespace pmu::explain
