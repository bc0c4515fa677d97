// Packs events into as few passes as it can. A set of events is a bit mask.
#pragma once

#include <cstdint>

namespace pmu::detail {

inline constexpr unsigned most_events = 64;

constexpr unsigned size_of(std::uint64_t set) {
  return static_cast<unsigned>(__builtin_popcountll(set));
}
constexpr std::uint64_t lowest_of(std::uint64_t set) { return set & (0 - set); }

/// What one pass has room for.
struct capacity {
  unsigned counters = 0;
  unsigned pairs = 0;
  std::uint64_t chained = 0;  ///< The events that take a pair.
  std::uint64_t cycles = 0;   ///< The events that the cycle counter can take.

  [[nodiscard]] constexpr std::uint64_t on_cycle_counter(std::uint64_t set) const {
    return lowest_of((set & cycles & chained) != 0 ? set & cycles & chained : set & cycles);
  }

  [[nodiscard]] constexpr unsigned used_by(std::uint64_t set) const {
    const std::uint64_t rest = set & ~on_cycle_counter(set);
    return size_of(rest) + size_of(rest & chained);
  }

  [[nodiscard]] constexpr bool holds(std::uint64_t set) const {
    return used_by(set) <= counters && size_of(set & ~on_cycle_counter(set) & chained) <= pairs;
  }
};

/// A group's events must share a pass, and an event may be in several groups and so in several
/// passes. That is bin packing, so this is a search: first fit, and then better while steps last.
template <unsigned Most>
class packing {
 public:
  unsigned passes = 0;
  std::uint64_t members[Most]{};

  /// Each group must fit a pass.
  constexpr packing(const capacity& given_room, const std::uint64_t (&given_groups)[Most])
      : room_{given_room} {
    std::uint64_t grouped = 0;
    for (const std::uint64_t group : given_groups) {
      all_ |= group;
      if (size_of(group) > 1 || (group & (given_room.chained | given_room.cycles)) != 0) {
        insert(group);
        grouped |= group;
      }
    }
    search(0, 0);
    for (std::uint64_t left = all_ & ~grouped, pass = 0; left != 0;) {
      if (given_room.holds(members[pass] | lowest_of(left))) {
        members[pass] |= lowest_of(left);
        left &= left - 1;
      } else {
        ++pass;
      }
    }
  }

 private:
  /// Largest first.
  constexpr void insert(std::uint64_t group) {
    unsigned at = count_++;
    for (; at > 0 && room_.used_by(groups_[at - 1]) < room_.used_by(group); --at) {
      groups_[at] = groups_[at - 1];
    }
    groups_[at] = group;
  }

  [[nodiscard]] constexpr unsigned passes_for(unsigned counters) const {
    return counters == 0 ? 0 : (counters + room_.counters - 1) / room_.counters;
  }

  /// The fewest passes that this start can lead to. It is exact once every group is placed, as the
  /// loose events fill whatever is free.
  [[nodiscard]] constexpr unsigned cost(unsigned open) const {
    std::uint64_t left = all_ & ~room_.cycles;
    unsigned used = 0;
    for (unsigned pass = 0; pass < open; ++pass) {
      used += room_.used_by(trial_[pass]);
      left &= ~trial_[pass];
    }
    const unsigned needed = passes_for(used + room_.used_by(left));
    return needed > open ? needed : open;
  }

  constexpr void search(unsigned next, unsigned open) {
    if (passes != 0 && cost(open) >= passes) {
      return;
    }
    if (next == count_) {
      passes = cost(open);
      for (unsigned pass = 0; pass < Most; ++pass) {
        members[pass] = trial_[pass];
      }
      return;
    }
    for (unsigned pass = 0; pass < open; ++pass) {
      if ((groups_[next] & ~trial_[pass]) == 0) {
        search(next + 1, open);
        return;
      }
    }
    try_passes(next, open, true);
    try_passes(next, open, false);
  }

  /// Passes that already count some of the group's events come first.
  constexpr void try_passes(unsigned next, unsigned open, bool sharing) {
    for (unsigned pass = 0; pass <= open && (passes == 0 || steps_ > 0); ++pass) {
      const std::uint64_t before = trial_[pass];
      if (((before & groups_[next] & ~room_.cycles) != 0) == sharing &&
          room_.holds(before | groups_[next])) {
        steps_ -= steps_ > 0 ? 1 : 0;
        trial_[pass] |= groups_[next];
        search(next + 1, pass == open ? open + 1 : open);
        trial_[pass] = before;
      }
    }
  }

  capacity room_;
  std::uint64_t groups_[Most]{};
  std::uint64_t trial_[Most]{};
  std::uint64_t all_ = 0;
  unsigned count_ = 0;
  unsigned steps_ = 1500;  // Well inside the compilers' default limits on constant evaluation.
};

}  // namespace pmu::detail
