// Text through a character callback, with no printf.
#pragma once

#include <cstdint>

#include <pmu/base/detail/division.hpp>

namespace pmu::detail {

/// Also counts what it writes. One without a callback only counts.
class writer {
 public:
  writer() = default;

  template <class Put>
  explicit writer(Put* put)
      : put_{static_cast<void*>(put)},
        call_{[](void* erased, char c) { (*static_cast<Put*>(erased))(c); }} {}

  [[nodiscard]] unsigned written() const { return written_; }

  [[gnu::noinline]] writer& operator<<(char c) {
    written_ +=
        (static_cast<unsigned char>(c) & 0xC0U) != 0x80 ? 1U : 0U;  // One for each UTF-8 character.
    if (call_ != nullptr) {
      call_(put_, c);
    }
    return *this;
  }

  [[gnu::noinline]] writer& operator<<(const char* text) {
    for (; *text != '\0'; ++text) {
      *this << *text;
    }
    return *this;
  }

  /// The base is 10 or 16. A point comes before the last `decimals` digits.
  void number(std::uint64_t value, unsigned base = 10, unsigned least_digits = 1,
              unsigned decimals = 0) {
    char digits[20];
    unsigned count = 0;
    do {
      std::uint64_t digit = value;
      value = take_quotient(digit, base);
      digits[count++] = static_cast<char>(digit);
    } while (value != 0 || count < least_digits);
    while (count > 0) {
      if (count-- == decimals) {
        *this << '.';
      }
      *this << static_cast<char>(digits[count] + (digits[count] < 10 ? '0' : 'a' - 10));
    }
  }

  void pad_to(unsigned column) {
    while (written_ < column) {
      *this << ' ';
    }
  }

 private:
  void* put_ = nullptr;
  void (*call_)(void*, char) = nullptr;
  unsigned written_ = 0;
};

}  // namespace pmu::detail
