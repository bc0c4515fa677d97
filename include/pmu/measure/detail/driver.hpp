// Finds the library's own share of a count, by measuring no work.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/results/results.hpp>
#include <pmu/measure/window.hpp>

namespace pmu::detail {

struct no_work {
  PMU_INLINE void operator()() const {}
};

inline constexpr std::uint64_t no_overhead_yet = ~std::uint64_t{0};

constexpr bool is_whole(const tally& one) {
  return (one.caveats &
          (flag(caveat::not_measured) | flag(caveat::multiplexed) | flag(caveat::disturbed))) == 0;
}

[[gnu::noinline]] inline void forget_overheads(tally* tallies, unsigned count) {
  for (tally* one = tallies; one != tallies + count; ++one) {
    one->overhead = no_overhead_yet;
  }
}

/// The overhead is 0 where no window was counted whole.
[[gnu::noinline]] inline void settle_overheads(tally* tallies, unsigned count) {
  for (tally* one = tallies; one != tallies + count; ++one) {
    one->overhead = one->overhead == no_overhead_yet ? 0 : one->overhead;
  }
}

/// The first window warms the caches, and an interrupt can only add, so the least is the overhead.
[[gnu::noinline]] inline void keep_least(tally* tallies, unsigned count) {
  for (tally* one = tallies; one != tallies + count; ++one) {
    if (is_whole(*one) && one->gross < one->overhead) {
      one->overhead = one->gross;
    }
  }
}

/// A meter whose windows are not all alike overloads this.
template <class Meter>
PMU_INLINE void note_empty_window(Meter&, tally* tallies, unsigned count) {
  keep_least(tallies, count);
}

/// Inlined, so that its windows are compiled as the real one is.
template <class Meter>
PMU_INLINE void calibrate(Meter& counting, tally* tallies, unsigned count) {
  constexpr unsigned windows = 4;
  no_work nothing;
  forget_overheads(tallies, count);
#pragma GCC unroll 1
  for (unsigned round = 0; round < windows; ++round) {
    window(counting.edges(), counting.arm(), nothing);
    static_cast<void>(counting.collect(tallies));
    note_empty_window(counting, tallies, count);
  }
  settle_overheads(tallies, count);
}

}  // namespace pmu::detail
