// A count as its source gave it, from which readings are worked out.
#pragma once

#include <cstdint>

#include <pmu/reading/reading.hpp>

namespace pmu::detail {

/// The counter that a count has been given, which other users of the PMU decide at run time.
struct claim {
  enum kind : std::uint8_t { none, shared, taken, pair };

  std::uint32_t counters = 0;  ///< Its bit, or those of a pair.
  std::uint8_t slot = 0;
  kind how = none;
  bool has_next = false;  ///< Another count of the same pass follows.
};

struct tally {
  std::uint64_t gross = 0;
  std::uint64_t overhead = 0;
  unsigned caveats = flag(caveat::not_measured);
  claim counter{};
  std::uint32_t enabled = 0;  ///< In a pass's first tally: the counters that ran to its end.

  [[nodiscard]] constexpr std::uint64_t net() const {
    return gross > overhead ? gross - overhead : 0;
  }
};

}  // namespace pmu::detail
