// The test behind a verdict, against its textbook form and on known distributions.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

#include <pmu/results/detail/rank_test.hpp>

namespace {

using numbers = std::vector<std::uint64_t>;

int side_of(const numbers& both) {
  return pmu::detail::rank_test(both.size() / 2,
                                [at = both.data()](std::size_t i) { return at[i]; });
}

/// By mid-ranks, in floating point.
double textbook_z(const numbers& both) {
  numbers sorted = both;
  std::sort(sorted.begin(), sorted.end());
  const auto all = static_cast<double>(both.size());
  const double n = all / 2;
  double u = -n * (n + 1) / 2;
  double ties = 0;
  for (std::size_t i = 0; i < both.size(); ++i) {
    const auto [from, to] = std::equal_range(sorted.begin(), sorted.end(), both[i]);
    const auto equal = static_cast<double>(to - from);
    ties += (equal * equal) - 1;
    u += i < both.size() / 2 ? 0 : static_cast<double>(from - sorted.begin()) + ((equal + 1) / 2);
  }
  const double lead = u - (n * n / 2);
  const double deviation = std::sqrt(n * n / 12 * (all + 1 - (ties / (all * (all - 1)))));
  return lead == 0 ? 0 : (lead - std::copysign(0.5, lead)) / deviation;
}

struct shares {
  double lower = 0;
  double higher = 0;
};

/// Noise has a scale of 1, and the second set lies `shift` higher.
template <class Noise>
shares verdicts(std::size_t runs, double shift, Noise noise, unsigned trials) {
  std::mt19937_64 random{runs};
  shares seen;
  numbers both(2 * runs);
  for (unsigned trial = 0; trial < trials; ++trial) {
    for (std::size_t i = 0; i < both.size(); ++i) {
      both[i] = static_cast<std::uint64_t>(1000 * (100.0 + noise(random) + (i < runs ? 0 : shift)));
    }
    const int side = side_of(both);
    seen.lower += side < 0 ? 1.0 / trials : 0;
    seen.higher += side > 0 ? 1.0 / trials : 0;
  }
  return seen;
}

}  // namespace

TEST_CASE("whole numbers give the textbook's verdict, with and without ties") {
  std::mt19937_64 random{1};
  unsigned found = 0;
  for (unsigned trial = 0; trial < 1000; ++trial) {
    // Some fill several of the blocks in which it holds the numbers.
    numbers both(2 * (6 + (random() % (trial % 20 == 0 ? 200 : 15))));
    const std::uint64_t range = 1 + (random() % 40);
    const std::uint64_t shift = random() % (range + 1);
    for (std::size_t i = 0; i < both.size(); ++i) {
      both[i] = (range / 2) + (random() % range) + (i < both.size() / 2 ? range / 2 : shift);
    }
    const double z = textbook_z(both);
    const double p = std::erfc(std::abs(z) / std::sqrt(2.0));
    CHECK(side_of(both) == (p < 0.01 ? std::copysign(1, z) : 0));
    found += p < 0.01 ? 1U : 0U;
  }
  CHECK((found > 100 && found < 900));
}

TEST_CASE("equal work raises a false alarm about once in 100 times, whatever its noise") {
  const auto check = [](auto noise) {
    for (const std::size_t runs : {6U, 15U}) {
      const shares seen = verdicts(runs, 0, noise, 4000);
      CHECK(seen.lower + seen.higher < 0.015);
    }
  };
  check(std::normal_distribution<>{});
  check(std::lognormal_distribution<>{0, 2});  // A long tail, as from interrupts.
  check(std::poisson_distribution<>{0.7});     // Many ties, as in a count of rare misses.
}

// Student's t-test, the best there is for normal noise, finds these in 99.5% and 88% of trials.
TEST_CASE("a real shift is found, and in the right direction") {
  CHECK(verdicts(15, 2, std::normal_distribution<>{}, 1000).higher > 0.97);
  const shares seen = verdicts(30, -1, std::normal_distribution<>{}, 1000);
  CHECK(seen.lower > 0.8);
  CHECK(seen.higher == 0);
}

TEST_CASE("counts without noise differ if they are 1 apart, from the fewest runs to the most") {
  for (const std::size_t runs : {pmu::detail::least_runs, pmu::detail::most_runs}) {
    numbers both(2 * runs, ~std::uint64_t{0});
    CHECK(side_of(both) == 0);
    std::fill_n(both.begin(), runs, both[0] - 1);
    CHECK(side_of(both) == 1);
  }
  CHECK(side_of({7, 8, 9, 10, 11, 12, 1, 2, 3, 4, 5, 6}) == -1);
}

TEST_CASE("the largest comparison works out each number only a few times") {
  constexpr std::size_t runs = pmu::detail::most_runs;
  std::size_t asked = 0;
  const int side = pmu::detail::rank_test(runs, [&](std::size_t i) {
    ++asked;
    return std::uint64_t{(i % 100) + (i < runs ? 0 : 10)};
  });
  CHECK(side == 1);
  CHECK(asked <= runs * 2 * 17);
}
