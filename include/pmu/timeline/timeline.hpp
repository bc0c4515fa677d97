// Asking a profiler for a timeline, and saying when it is to freeze.
#pragma once

#include <cstdint>

#include <pmu/timeline/detail/ring.hpp>

namespace pmu {

template <std::uint64_t Records, bool HasCounts = false>
struct timeline_t {
  static constexpr std::uint64_t records = Records;
  static constexpr bool has_counts = HasCounts;

  /// Each slice then carries all of the plan's counts.
  [[nodiscard]] static constexpr timeline_t<Records, true> with_counts() { return {}; }
};

/// Gives a profiler a ring of its last entries, exits, switches and interrupts.
template <std::uint64_t Records>
inline constexpr timeline_t<Records> timeline{};

struct no_timeline {
  static constexpr std::uint64_t records = 0;
  static constexpr bool has_counts = false;
};

/// For `freeze_when`. It is in ticks or cycles.
struct time_limit {
  std::uint64_t most;
  bool is_elapsed;
};

/// On a visit's own count of time, as `maximum()` gives it.
constexpr time_limit above(std::uint64_t most) { return {most, false}; }

/// On a visit's time with its waiting, as `elapsed()` gives it.
constexpr time_limit elapsed_above(std::uint64_t most) { return {most, true}; }

namespace detail {

template <class Timeline, unsigned Counts>
struct timeline_storage : timeline_ring {
  static constexpr auto keeps = static_cast<std::uint32_t>(Timeline::records);
  static constexpr bool has_counts = Timeline::has_counts;

  timeline_record places[keeps + 1]{};
  std::uint64_t rows[Timeline::has_counts ? (keeps + 1) * Counts : 1]{};

  timeline_ring* bind() {
    size = keeps;
    records = places;
    counts = Timeline::has_counts ? rows : nullptr;
    return this;
  }

  PMU_INLINE std::uint32_t add(timeline_record::kind what, const call_path& path,
                               std::uint64_t time) {
    return timeline_ring::add(places, keeps, what, path, time);
  }
};

template <unsigned Counts>
struct timeline_storage<no_timeline, Counts> {};

}  // namespace detail
}  // namespace pmu
