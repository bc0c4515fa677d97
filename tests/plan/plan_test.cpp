#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>
#include <random>
#include <vector>

#include <pmu/measure.hpp>

namespace {

using namespace pmu;

constexpr unsigned most_groups = 7;

/// Tries every way to put the groups into this many passes.
bool fits_in(unsigned passes, const detail::capacity& room,
             const std::uint64_t (&groups)[most_groups]) {
  unsigned ways = 1;
  for (unsigned i = 0; i < most_groups; ++i) {
    ways *= passes;
  }
  for (unsigned way = 0; way < ways; ++way) {
    std::uint64_t members[most_groups] = {};
    for (unsigned i = 0, rest = way; i < most_groups; ++i, rest /= passes) {
      members[rest % passes] |= groups[i];
    }
    const auto fits = [&](std::uint64_t set) {
      return __builtin_popcountll(set) + __builtin_popcountll(set & room.chained) <= 6;
    };
    if (std::all_of(members, members + passes, fits)) {
      return true;
    }
  }
  return false;
}

}  // namespace

TEST_CASE("random groups are packed whole, and no fewer passes would do") {
  std::mt19937 random(7);
  for (int round = 0; round < 200; ++round) {
    const std::uint64_t half = random() & 0xFFFF;
    const detail::capacity room{6, 3, half & random(), 0};
    std::uint64_t groups[most_groups] = {};
    for (std::uint64_t& group : groups) {
      for (auto terms = 1 + (random() % 3); terms > 0; --terms) {
        group |= 1ULL << random() % 16;
      }
    }
    detail::packing<most_groups> packed{room, groups};
    while (!packed.done) {
      packed = packed.resumed();
    }
    const std::vector<std::uint64_t> passes(packed.members, packed.members + packed.passes);
    for (const std::uint64_t group : groups) {
      REQUIRE(std::any_of(passes.begin(), passes.end(),
                          [&](auto pass) { return (group & ~pass) == 0; }));
    }
    for (const std::uint64_t pass : passes) {
      REQUIRE(__builtin_popcountll(pass) + __builtin_popcountll(pass & room.chained) <= 6);
    }
    REQUIRE((packed.passes == 1 || !fits_in(packed.passes - 1, room, groups)));
  }
}
