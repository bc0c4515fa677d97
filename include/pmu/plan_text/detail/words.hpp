// The words of a list such as "cycles,l1d_cache_refill:u".
#pragma once

#include <cstdint>

namespace pmu::detail {

/// A part of a text.
struct substring {
  const char* first = nullptr;
  const char* last = nullptr;

  [[nodiscard]] constexpr const char* begin() const { return first; }
  [[nodiscard]] constexpr const char* end() const { return last; }
  [[nodiscard]] constexpr bool empty() const { return first == last; }
};

/// Commas and white space separate words. A null text has none.
class word_reader {
 public:
  constexpr explicit word_reader(const char* text) : at_{text == nullptr ? "" : text} {
    const bool has_byte_order_mark = at_[0] == '\xEF' && at_[1] == '\xBB' && at_[2] == '\xBF';
    at_ += has_byte_order_mark ? 3 : 0;
  }

  /// Empty at the end.
  constexpr substring next() {
    while (separates(*at_)) {
      ++at_;
    }
    const char* const first = at_;
    while (*at_ != '\0' && !separates(*at_)) {
      ++at_;
    }
    return {first, at_};
  }

 private:
  static constexpr bool separates(char c) {
    return c == ',' || c == ' ' || c == '\t' || c == '\r' || c == '\n';
  }

  const char* at_;
};

/// Case does not matter in a name, and perf writes a hyphen where Arm has an underscore.
constexpr char folded(char c) {
  if (c >= 'A' && c <= 'Z') {
    return static_cast<char>(c - 'A' + 'a');
  }
  return c == '-' ? '_' : c;
}

/// Removes `prefix` from the word, if it begins so.
constexpr bool take_prefix(substring& from, const char* prefix) {
  const char* at = from.first;
  for (; *prefix != '\0'; ++prefix, ++at) {
    if (at == from.last || folded(*at) != folded(*prefix)) {
      return false;
    }
  }
  from.first = at;
  return true;
}

constexpr bool spells(substring text, const char* name) {
  return take_prefix(text, name) && text.empty();
}

}  // namespace pmu::detail
