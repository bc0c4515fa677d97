#include "virt/console.hpp"

namespace virt {
namespace {

class digits {
 public:
  digits(std::uint64_t number, unsigned base) {
    do {
      buffer_[--first_] = "0123456789ABCDEF"[number % base];
      number /= base;
    } while (number != 0);
  }

  const char* text() const { return &buffer_[first_]; }

 private:
  static constexpr unsigned most = 20;
  char buffer_[most + 1] = {};
  unsigned first_ = most;
};

void pad(const char* text, unsigned width, char filler = ' ') {
  for (unsigned column = 0; column < width; ++column) {
    if (*text == '\0') {
      put_character(filler);
    } else {
      ++text;
    }
  }
}

}  // namespace

void put(const char* text) {
  for (; *text != '\0'; ++text) {
    put_character(*text);
  }
}

void put(std::uint64_t number) { put(digits(number, 10).text()); }

void put(hex number) {
  const digits spelled(number.value, 16);
  put("0x");
  pad(spelled.text(), number.least_digits, '0');
  put(spelled.text());
}

void print_left(const char* text, unsigned width) {
  put(text);
  pad(text, width);
}

void print_right(const char* text, unsigned width) {
  pad(text, width);
  put(text);
}

void print_right(std::uint64_t number, unsigned width) {
  print_right(digits(number, 10).text(), width);
}

}  // namespace virt
