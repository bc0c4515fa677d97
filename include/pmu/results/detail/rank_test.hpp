// Whether two sets of runs differ beyond their noise: the Mann-Whitney U test, in whole numbers.
#pragma once

#include <cstddef>
#include <cstdint>

namespace pmu::detail {

/// With fewer, noisy sets could never differ at this level, however far apart they lay.
inline constexpr std::size_t least_runs = 6;
/// With more, the products below would overflow.
inline constexpr std::size_t most_runs = 1000;

/// A number may be a formula, which is slow to work out, and 2,000 of them would not fit the stack
/// of a small system. So this holds a block of them at a time, and sets all against that.
struct rank_sums {
  static constexpr std::size_t block = 128;

  std::uint64_t higher = 0;  ///< Pairs in which the second set's run is.
  std::uint64_t lower = 0;
  std::uint64_t cubes = 0;  ///< Of the sizes of the groups of equal numbers.

  template <class Number>
  constexpr void add_block(std::size_t first, std::size_t runs, Number& number) {
    const std::size_t size = (2 * runs) - first < block ? (2 * runs) - first : block;
    std::uint64_t held[block]{};
    std::uint16_t equal[block]{};
    for (std::size_t i = 0; i < size; ++i) {
      held[i] = number(first + i);
    }
    for (std::size_t j = 0; j < 2 * runs; ++j) {
      const std::uint64_t other = number(j);
      for (std::size_t i = 0; i < size; ++i) {
        if (held[i] == other) {
          ++equal[i];
        } else if (first + i >= runs && j < runs) {
          ++(held[i] > other ? higher : lower);
        }
      }
    }
    for (const std::uint64_t ties : equal) {
      cubes += ties * ties;
    }
  }
};

/// -1 or 1 if the second set is lower or higher at the two-sided 1% level, and otherwise 0.
/// `number(i)` gives the first set's runs for i below `runs`, and the second set's after them.
///
/// It is the normal approximation, corrected for continuity and for ties. With n runs in each set,
/// the lead 2U - n^2 has the variance n ((2n)^3 - sum of t^3) / (6 (2n - 1)), where each t is the
/// size of a group of equal numbers.
template <class Number>
constexpr int rank_test(std::size_t runs, Number number) {
  rank_sums sums;
  for (std::size_t first = 0; first < 2 * runs; first += rank_sums::block) {
    sums.add_block(first, runs, number);
  }
  const std::uint64_t n = runs;
  const auto [higher, lower, cubes] = sums;
  if (higher == lower) {
    return 0;
  }
  constexpr std::uint64_t z_squared = 6635;  // In thousandths: 1% of a normal lies beyond 2.5758.
  const std::uint64_t lead = (higher > lower ? higher - lower : lower - higher) - 1;
  if (lead * lead * 6 * ((2 * n) - 1) * 1000 <= z_squared * n * ((8 * n * n * n) - cubes)) {
    return 0;
  }
  return higher > lower ? 1 : -1;
}

}  // namespace pmu::detail
