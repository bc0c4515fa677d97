// Text output.
#pragma once

#include <cstdint>

namespace virt {

struct hex {
  std::uint64_t value;
  unsigned least_digits = 1;
};

/// Each machine has its own.
void put_character(char c);

void put(const char* text);
void put(std::uint64_t number);
void put(hex number);

template <class... Pieces>
void print(const Pieces&... pieces) {
  (put(pieces), ...);
}

/// For tables: each pads with spaces to `width`.
void print_left(const char* text, unsigned width);
void print_right(const char* text, unsigned width);
void print_right(std::uint64_t number, unsigned width);

}  // namespace virt
