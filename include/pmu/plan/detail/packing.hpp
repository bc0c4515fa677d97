// Packs events into as few passes as it can. A set of events is a bit mask.
#pragma once

#include <cstdint>

namespace pmu::detail {

inline constexpr unsigned most_events = 64;

constexpr unsigned size_by_halves(std::uint64_t set) {
  set -= (set >> 1) & 0x5555'5555'5555'5555;
  set = (set & 0x3333'3333'3333'3333) + ((set >> 2) & 0x3333'3333'3333'3333);
  return static_cast<unsigned>(
      (((set + (set >> 4)) & 0x0F0F'0F0F'0F0F'0F0F) * 0x0101'0101'0101'0101) >> 56);
}

/// The built-in spares the compiler's steps, but at run time it may call the compiler's library.
constexpr unsigned size_of(std::uint64_t set) {
  return __builtin_is_constant_evaluated() ? static_cast<unsigned>(__builtin_popcountll(set))
                                           : size_by_halves(set);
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
///
/// Compilers limit the steps and the depth of one constant expression. So the search has a stack
/// of its own, and goes in rounds.
template <unsigned Most>
class packing {
 public:
  bool done = true;
  unsigned passes = 0;
  std::uint64_t members[Most]{};

  constexpr packing() = default;

  /// Each group must fit a pass.
  constexpr packing(const capacity& room, const std::uint64_t (&groups)[Most])
      : done{false}, room_{room} {
    unsigned sizes[Most]{};
    for (const std::uint64_t group : groups) {
      all_ |= group;
      if (size_of(group) > 1 || (group & (room.chained | room.cycles)) != 0) {
        insert(group, sizes);
        grouped_ |= group;
      }
    }
  }

  /// The same search, one round later.
  [[nodiscard]] constexpr packing resumed() const {
    packing next = *this;
    while (!next.done && next.work_ < work_ + work_of_a_round) {
      next.step();
    }
    return next;
  }

  constexpr void step() { arriving_ ? arrive() : try_next_pass(); }

  /// An event is counted once in each pass that has it.
  [[nodiscard]] constexpr unsigned count_total() const {
    unsigned total = 0;
    for (unsigned pass = 0; pass < passes; ++pass) {
      total += size_of(members[pass]);
    }
    return total;
  }

 private:
  // Work is counted in passes looked at.
  static constexpr unsigned work_of_a_round = 10'000;
  static constexpr unsigned most_work = 150'000;
  static constexpr unsigned most_steps = 1500;

  /// Where one group has been tried.
  struct choice {
    unsigned open = 0;  ///< The passes in use before it.
    unsigned tried = 0;
    unsigned pass = 0;
    std::uint64_t before = 0;  ///< That pass without it.
  };

  /// Largest first.
  constexpr void insert(std::uint64_t group, unsigned (&sizes)[Most]) {
    const unsigned size = room_.used_by(group);
    unsigned at = count_++;
    for (; at > 0 && sizes[at - 1] < size; --at) {
      groups_[at] = groups_[at - 1];
      sizes[at] = sizes[at - 1];
    }
    groups_[at] = group;
    sizes[at] = size;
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

  constexpr void arrive() {
    choice& here = choices_[depth_];
    work_ += here.open + 1;
    if (passes != 0 && cost(here.open) >= passes) {
      go_back();
    } else if (depth_ == count_) {
      passes = cost(here.open);
      for (unsigned pass = 0; pass < Most; ++pass) {
        members[pass] = trial_[pass];
      }
      work_ += Most;
      go_back();
    } else {
      for (unsigned pass = 0; pass < here.open; ++pass) {
        if ((groups_[depth_] & ~trial_[pass]) == 0) {
          here.tried = 2 * (here.open + 1);  // It is already counted, and no choice is better.
          put_in(pass);
          return;
        }
      }
      arriving_ = false;
    }
  }

  /// It goes through the passes twice: those that count some of the group's events come first.
  constexpr void try_next_pass() {
    choice& here = choices_[depth_];
    const std::uint64_t group = groups_[depth_];
    const bool may_go_on = passes == 0 || (steps_ < most_steps && work_ < most_work);
    while (may_go_on && here.tried < 2 * (here.open + 1)) {
      const bool sharing = here.tried <= here.open;
      const unsigned pass = here.tried++ % (here.open + 1);
      ++work_;
      if (((trial_[pass] & group & ~room_.cycles) != 0) == sharing &&
          room_.holds(trial_[pass] | group)) {
        ++steps_;
        put_in(pass);
        return;
      }
    }
    go_back();
  }

  constexpr void put_in(unsigned pass) {
    choice& here = choices_[depth_];
    here.pass = pass;
    here.before = trial_[pass];
    trial_[pass] |= groups_[depth_];
    choices_[++depth_] = choice{pass == here.open ? pass + 1 : here.open};
    arriving_ = true;
  }

  constexpr void go_back() {
    if (depth_ == 0) {
      add_loose_events();
      done = true;
      return;
    }
    --depth_;
    trial_[choices_[depth_].pass] = choices_[depth_].before;
    arriving_ = false;
  }

  constexpr void add_loose_events() {
    for (std::uint64_t left = all_ & ~grouped_, pass = 0; left != 0;) {
      if (room_.holds(members[pass] | lowest_of(left))) {
        members[pass] |= lowest_of(left);
        left &= left - 1;
      } else {
        ++pass;
      }
    }
  }

  capacity room_{};
  std::uint64_t groups_[Most]{};
  std::uint64_t trial_[Most]{};
  choice choices_[Most + 1]{};
  std::uint64_t all_ = 0;
  std::uint64_t grouped_ = 0;
  unsigned count_ = 0;
  unsigned depth_ = 0;
  bool arriving_ = true;
  unsigned steps_ = 0;
  unsigned work_ = 0;
};

/// `Request::start` after so many rounds, each a constant expression of its own.
template <class Request, unsigned Round>
struct packing_after {
  static constexpr auto value = packing_after<Request, Round - 1>::value.resumed();
};

template <class Request>
struct packing_after<Request, 1> {
  static constexpr auto value = Request::start.resumed();
};

template <class Request, unsigned Round = 1>
constexpr const auto& finished_packing() {
  if constexpr (packing_after<Request, Round>::value.done) {
    return packing_after<Request, Round>::value;
  } else {
    return finished_packing<Request, Round + 1>();
  }
}

}  // namespace pmu::detail
