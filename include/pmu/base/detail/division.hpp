// Division of 64-bit numbers, with no help from the compiler's library.
#pragma once

#include <cstdint>

namespace pmu::detail {

/// Leaves the remainder in `rest`. On a 32-bit core, the library's routine would take 700 bytes.
constexpr std::uint64_t take_quotient_by_bits(std::uint64_t& rest, std::uint64_t divisor) {
  unsigned bits = 1;
  for (; divisor <= rest / 2; divisor *= 2) {
    ++bits;
  }
  std::uint64_t quotient = 0;
  for (; bits > 0; --bits, divisor /= 2) {
    quotient *= 2;
    if (rest >= divisor) {
      rest -= divisor;
      ++quotient;
    }
  }
  return quotient;
}

/// The same, by the core's instruction if it has one. The divisor must not be 0.
constexpr std::uint64_t take_quotient(std::uint64_t& rest, std::uint64_t divisor) {
  if constexpr (sizeof(void*) < sizeof rest) {
    return take_quotient_by_bits(rest, divisor);
  } else {
    const std::uint64_t quotient = rest / divisor;
    rest %= divisor;
    return quotient;
  }
}

}  // namespace pmu::detail
