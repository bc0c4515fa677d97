// Exact arithmetic on counts, with no floating point and no help from the compiler's library.
#pragma once

#include <cstdint>

#include <pmu/reading/reading.hpp>

namespace pmu::detail {

/// In two's complement. The caller chooses enough words that nothing overflows.
template <unsigned Words>
struct long_integer {
  std::uint32_t words[Words]{};  ///< The lowest first.

  static constexpr long_integer of(std::uint64_t number) {
    return {{static_cast<std::uint32_t>(number), static_cast<std::uint32_t>(number >> 32)}};
  }

  [[nodiscard]] constexpr bool is_negative() const { return (words[Words - 1] >> 31) != 0; }

  [[nodiscard]] constexpr bool is_zero() const {
    std::uint32_t any = 0;
    for (const std::uint32_t word : words) {
      any |= word;
    }
    return any == 0;
  }

  constexpr void add(const long_integer& other) {
    std::uint64_t carry = 0;
    for (unsigned i = 0; i < Words; ++i, carry >>= 32) {
      carry += std::uint64_t{words[i]} + other.words[i];
      words[i] = static_cast<std::uint32_t>(carry);
    }
  }

  constexpr void negate() {
    for (std::uint32_t& word : words) {
      word = ~word;
    }
    add(of(1));
  }

  constexpr void multiply(const long_integer& other) {
    long_integer product;
    for (unsigned i = 0; i < Words; ++i) {
      std::uint64_t carry = 0;
      for (unsigned j = 0; other.words[i] != 0 && i + j < Words; ++j, carry >>= 32) {
        carry += (std::uint64_t{other.words[i]} * words[j]) + product.words[i + j];
        product.words[i + j] = static_cast<std::uint32_t>(carry);
      }
    }
    *this = product;
  }
};

/// It is never reduced. After a division by zero, the denominator is zero and stays so.
template <unsigned Words>
struct fraction {
  long_integer<Words> numerator;
  long_integer<Words> denominator;

  static constexpr fraction of(std::uint64_t number) {
    return {long_integer<Words>::of(number), long_integer<Words>::of(1)};
  }

  // These use up `other`, which spares the stack a copy.

  constexpr void add(fraction& other) {
    numerator.multiply(other.denominator);
    other.numerator.multiply(denominator);
    numerator.add(other.numerator);
    denominator.multiply(other.denominator);
  }

  constexpr void subtract(fraction& other) {
    other.numerator.negate();
    add(other);
  }

  constexpr void multiply(const fraction& other) {
    numerator.multiply(other.numerator);
    denominator.multiply(other.denominator);
  }

  constexpr void divide(const fraction& other) {
    numerator.multiply(other.denominator);
    denominator.multiply(other.denominator.is_zero() ? other.denominator : other.numerator);
  }
};

/// What `in_millionths` needs beyond the bits of the fraction: 20 to scale, and the sign.
inline constexpr unsigned spare_bits = 22;

/// It rounds toward zero, and uses up `value`.
template <unsigned Words>
constexpr reading in_millionths(fraction<Words>& value, unsigned caveats) {
  auto& [numerator, denominator] = value;
  if (denominator.is_zero()) {
    return signed_reading(divide(0, 0, 0, caveats), false);
  }
  const bool negative = numerator.is_negative() != denominator.is_negative();
  if (numerator.is_negative()) {
    numerator.negate();
  }
  if (!denominator.is_negative()) {
    denominator.negate();  // Adding it then subtracts.
  }
  numerator.multiply(long_integer<Words>::of(1'000'000));

  // Long division, of which only the last 64 steps may give a 1.
  long_integer<Words> rest;
  for (unsigned i = 2; i < Words; ++i) {
    rest.words[i - 2] = numerator.words[i];
  }
  const auto reduce = [&rest](long_integer<Words> less) {
    less.add(rest);
    rest = less.is_negative() ? rest : less;
    return !less.is_negative();
  };
  if (reduce(denominator)) {
    return signed_reading({~std::uint64_t{0}, caveats}, negative);
  }
  std::uint64_t quotient = 0;
  for (unsigned bit = 64; bit-- > 0;) {
    rest.add(rest);
    rest.words[0] |= (numerator.words[bit / 32] >> (bit % 32)) & 1U;
    quotient = (quotient * 2) + (reduce(denominator) ? 1 : 0);
  }
  return signed_reading({quotient, caveats}, negative);
}

}  // namespace pmu::detail
