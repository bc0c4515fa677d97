#include "words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <numeric>

namespace pmu::explain {
namespace {

std::size_t edit_distance(const std::string& from, const std::string& to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (c == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

bool remove_prefix(std::string& text, const std::string& prefix) {
  const bool found = text.rfind(prefix, 0) == 0;
  text.erase(0, found ? prefix.size() : 0);
  return found;
}

}  // namespace

std::string normal_name(const std::string& typed) {
  const auto scope = typed.rfind("::");
  std::string name = typed.substr(scope == std::string::npos ? 0 : scope + 2);
  for (char& c : name) {
    c = c == '-' || std::isspace(static_cast<unsigned char>(c)) != 0
            ? '_'
            : static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  }
  name.erase(name.find_last_not_of('_') + 1);
  return name.erase(0, name.find_first_not_of('_'));
}

std::string upper_case(std::string text) {
  for (char& c : text) {
    c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  }
  return text;
}

std::string hex(std::uint64_t number) { return fmt::format("0x{:X}", number); }

std::string in_words(const Words& items) {
  if (items.size() < 2) {
    return items.empty() ? "" : items[0];
  }
  return fmt::format("{} and {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

std::optional<std::uint64_t> try_number(const std::string& typed, Words& warnings) {
  if (typed.find('-') != std::string::npos) {
    return std::nullopt;
  }
  std::string digits = normal_name(typed);
  digits.erase(std::remove_if(digits.begin(), digits.end(),
                              [](char c) { return c == '_' || c == '\'' || c == '`'; }),
               digits.end());
  digits.erase(digits.find_last_not_of("ul") + 1);
  int base = 10;
  if (!digits.empty() && digits.back() == 'h') {
    digits.pop_back();
    base = 16;
  }
  const bool is_binary = base == 10 && digits.size() > 2 &&
                         digits.find_first_not_of("01", 2) == std::string::npos &&
                         remove_prefix(digits, "0b");
  if (is_binary) {
    base = 2;
  } else if (remove_prefix(digits, "0x") ||
             digits.find_first_not_of("0123456789") != std::string::npos) {
    base = 16;
  }
  std::uint64_t value = 0;
  const auto [end, error] =
      std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
  if (digits.empty() || end != digits.data() + digits.size()) {
    return std::nullopt;
  }
  if (error != std::errc{}) {
    throw Refusal(typed + " does not fit in 64 bits");
  }
  if (base == 10 && digits.size() >= 8 && value > 9) {
    warnings.push_back(
        fmt::format("{0} is read as decimal; write 0x{0} if it is hexadecimal.", digits));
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
  const std::string name = normal_name(typed).substr(0, 100);
  const auto distance = [&](std::string other) {
    const auto index = other.find("<n>");
    return edit_distance(
        name, normal_name(index == std::string::npos ? other : other.replace(index, 3, "0")));
  };
  const auto nearest =
      std::min_element(known.begin(), known.end(),
                       [&](const auto& a, const auto& b) { return distance(a) < distance(b); });
  if (distance(*nearest) > std::max<std::size_t>(3, name.size() / 2)) {
    return Refusal{fmt::format("there is no {} called '{}'; see --help", kind, typed)};
  }
  return Refusal{
      fmt::format("there is no {} called '{}'; the nearest is {}", kind, typed, *nearest)};
}

}  // namespace pmu::explain
