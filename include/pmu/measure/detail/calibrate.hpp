// Finds the library's own share of a count, by measuring no work.
#pragma once

#include <pmu/detail/inline.hpp>
#include <pmu/measure/results.hpp>
#include <pmu/measure/window.hpp>

namespace pmu::detail {

struct no_work {
  PMU_INLINE void operator()() const {}
};

/// The first window warms the caches, and an interrupt can only add, so the least is the overhead.
template <class Meter>
PMU_INLINE void calibrate(Meter& counting, tally* tallies, unsigned count) {
  constexpr unsigned windows = 4;
  no_work nothing;
  for (unsigned round = 0; round < windows; ++round) {
    window(counting.door(), counting.arm(), nothing);
    static_cast<void>(counting.collect(tallies));
    for (tally* one = tallies; one != tallies + count; ++one) {
      one->overhead = round == 0 || one->gross < one->overhead ? one->gross : one->overhead;
    }
  }
}

}  // namespace pmu::detail
