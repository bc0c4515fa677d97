// Text through a character callback, with no printf.
#pragma once

#include <cstdint>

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

  writer& operator<<(char c) {
    written_ +=
        (static_cast<unsigned char>(c) & 0xC0U) != 0x80 ? 1U : 0U;  // One for each UTF-8 character.
    if (call_ != nullptr) {
      call_(put_, c);
    }
    return *this;
  }

  writer& operator<<(const char* text) {
    for (; *text != '\0'; ++text) {
      *this << *text;
    }
    return *this;
  }

  void number(std::uint64_t value, unsigned base = 10, unsigned least_digits = 1) {
    std::uint64_t place = 1;
    for (unsigned digits = 1; digits < least_digits || value / place >= base; ++digits) {
      place *= base;
    }
    for (; place != 0; place /= base) {
      *this << "0123456789abcdef"[value / place % base];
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
