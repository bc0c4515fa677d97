// Reading a profile: the total, the self and the extremes of some paths.
#pragma once

#include <cstdint>
#include <utility>

#include <pmu/call_tree/detail/call_tree.hpp>
#include <pmu/plan/detail/lookup.hpp>
#include <pmu/results/results.hpp>

namespace pmu::detail {

enum class statistic { total, self, minimum, maximum, elapsed };

/// With those that are open.
inline std::uint64_t calls_of(const call_path& path) {
  return path.calls + path.open_frames + (!path.is_task() && path.tree->is_open(path) ? 1 : 0);
}

/// A statistic of the paths that have been read so far. The number is signed: on hardware, the
/// calibration may take out too much.
struct partial_reading {
  std::uint64_t number = 0;
  unsigned caveats = 0;
  std::uint16_t has_any = 0;  ///< With the next, it fills the 16 bytes that are cheap to copy.
  std::uint16_t misuse = 0;   ///< The number of the first.
};

/// Takes one more path into a statistic. A program holds only those that it reads.
using path_reader = void (*)(const call_path&, unsigned i, partial_reading&);

/// Returns whether a visit is open in the path itself.
inline bool read_caveats(const call_path& path, unsigned i, partial_reading& into) {
  const call_tree& tree = *path.tree;
  const bool is_open = !path.is_task() && tree.is_open(path);
  const bool goes_on = is_open || path.open_frames != 0 || &path == tree.running ||
                       (path.is_task() && path.frames != nullptr);
  const status misuse = tree.misuse != status::ok ? tree.misuse : path.home->misuse();
  into.misuse = into.misuse != 0 ? into.misuse : static_cast<std::uint16_t>(misuse);
  into.caveats |=
      static_cast<unsigned>(tree.row(call_tree::caveats)[i] | path.row(call_path::caveats)[i]) |
      (goes_on ? flag(caveat::unfinished) : 0) |
      (path.is_uncalibrated ? flag(caveat::uncalibrated) : 0) |
      (misuse != status::ok ? flag(caveat::not_measured) : 0);
  return is_open;
}

inline void read_total(const call_path& path, unsigned i, partial_reading& into) {
  std::uint64_t shares = path.calls;
  std::uint64_t open = path.row(call_path::start)[i];
  if (read_caveats(path, i, into)) {
    open = without_waiting_bit(path.task_above().row(call_path::start)[i] - open);
    ++shares;
  } else {
    (path.is_task() ? shares : open) = 0;
  }
  into.number += path.row(call_path::total)[i] + open - (shares * path.tree->share(i));
  into.has_any = 1;
}

inline void read_self(const call_path& path, unsigned i, partial_reading& into) {
  into.number = 0 - into.number;
  for (const call_path* child = path.first_child; child != nullptr; child = child->next) {
    read_total(*child, i, into);
  }
  into.number = path.row(call_path::moved)[i] - into.number;
  read_total(path, i, into);
}

[[gnu::noinline]] inline void read_extreme(const call_path& path, unsigned i, partial_reading& into,
                                           std::uint64_t gross, bool is_least) {
  into.caveats |= is_least ? least_of_many : 0;
  const std::uint64_t net = gross - path.tree->share(i);
  if (path.row(call_path::width)[i] != 0) {
    into.number =
        into.has_any == 0 || is_negative(net - into.number) == is_least ? net : into.number;
    into.has_any = 1;
  }
  read_caveats(path, i, into);
}

inline void read_minimum(const call_path& path, unsigned i, partial_reading& into) {
  read_extreme(path, i, into, path.row(call_path::least)[i], true);
}

inline void read_maximum(const call_path& path, unsigned i, partial_reading& into) {
  read_extreme(path, i, into, path.row(call_path::least)[i] + path.row(call_path::width)[i] - 1,
               false);
}

/// The first visit of each length is slow, so `longest` has seen the maximum too.
inline void read_elapsed(const call_path& path, unsigned i, partial_reading& into) {
  read_extreme(path, i, into, path.longest, false);
}

PMU_INLINE constexpr path_reader reader_of(statistic what) {
  switch (what) {
    case statistic::total: return read_total;
    case statistic::self: return read_self;
    case statistic::minimum: return read_minimum;
    case statistic::maximum: return read_maximum;
    case statistic::elapsed: break;
  }
  return read_elapsed;
}

/// A handler or another task may change a path meanwhile, so it is read until it comes out the
/// same twice.
[[gnu::noinline]] inline void read_steadily(path_reader read, const call_path& path, unsigned i,
                                            partial_reading& into) {
  const partial_reading before = into;
  std::uint64_t last = 0;
  for (unsigned tries = 8; tries > 0; --tries) {
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    into = before;
    read(path, i, into);
    if (std::exchange(last, into.number) == into.number && tries != 8) {
      return;
    }
  }
  into.caveats |= flag(caveat::unfinished);
}

inline tally read_path(const call_path& path, statistic what, unsigned i) {
  partial_reading found;
  read_steadily(reader_of(what), path, i, found);
  return {found.number, 0, found.caveats};
}

/// While it lasts, a profile is up to date and no other thread adds to it.
class reading_guard {
 public:
  explicit reading_guard(const call_path& any) : tree_{any.tree} {
    lock(true);
    if (tree_ != nullptr && tree_->is_counting) {
      tree_->catch_up(*tree_);
    }
  }
  ~reading_guard() { lock(false); }

  reading_guard(const reading_guard&) = delete;
  reading_guard& operator=(const reading_guard&) = delete;

 private:
  void lock(bool on) const {
    if (is_linux_program && tree_ != nullptr && tree_->lock != nullptr) {
      tree_->lock(tree_->mutex, on);
    }
  }

  call_tree* tree_;
};

/// One path, or all those of a region or a task, or all those that have a name.
struct path_choice {
  /// The path after `last`, or with null the first. `is_total` leaves out those that are in the
  /// total of another.
  using finder = const call_path* (*)(const path_choice&, const call_path* last, bool is_total);

  finder after;
  const call_path* path;  ///< For a name, the root.
  const char* name = nullptr;

  static const call_path* one_path(const path_choice& chosen, const call_path* last, bool) {
    const call_path& one = *chosen.path;
    const bool is_reset = one.is_outside_tree() && one.lease.resets != one.tree->resets;
    return last == nullptr && !is_reset ? &one : nullptr;
  }

  static const call_path* member(const path_choice& chosen, const call_path* last, bool) {
    const call_path* const home = chosen.path->home;
    if (is_linux_program && home->parent == nullptr) {
      return one_path(chosen, last, false);
    }
    const call_path* one = last != nullptr ? last : home->tree->root;
    do {
      one = one->following();
    } while (one != nullptr && one->home != home);
    return one;
  }

  /// One name within the same name is a recursion, whose outermost visit has the total.
  static const call_path* by_name(const path_choice& chosen, const call_path* last, bool is_total) {
    const auto is_within_namesake = [&](const call_path* above) {
      while (above != chosen.path && !same_name(above->name, chosen.name)) {
        above = above->parent;
      }
      return above != chosen.path;
    };
    const call_path* one = last != nullptr ? last : chosen.path;
    do {
      one = one->following();
    } while (one != nullptr &&
             (!same_name(one->name, chosen.name) || (is_total && is_within_namesake(one->parent))));
    return one;
  }

  template <class Visit>
  PMU_INLINE void for_each(Visit visit, bool is_total = false) const {
    const call_path* one = nullptr;
    while (path->tree != nullptr && (one = after(*this, one, is_total)) != nullptr) {
      visit(*one);
    }
  }

  [[nodiscard]] std::uint64_t calls() const {
    const reading_guard guard{*path};
    std::uint64_t all = 0;
    for_each([&](const call_path& one) { all += calls_of(one); });
    return all;
  }

  [[nodiscard]] PMU_INLINE tally read(statistic what, unsigned i) const {
    tally found;
    static_cast<void>(read(what, i, found));
    return found;
  }

  /// Fills a tally for each of `size` counts, and returns the outcome.
  PMU_INLINE status read_all(statistic what, tally* into, unsigned size) const {
    return read_all(reader_of(what), what, into, size);
  }

  status read_item(statistic what, found_counts item, reading& into) const {
    tally terms[2 * most_terms];
    status outcome = status::ok;
    for (unsigned term = 0; term < item.terms; ++term) {
      const status cause = read(what, item.at[term], terms[term]);
      item.at[term] = static_cast<std::uint16_t>(term);
      outcome = outcome != status::ok ? outcome : cause;
    }
    into = evaluate(terms, item);
    return outcome;
  }

  /// The one whose worst visit is the worst of all, or null.
  [[nodiscard]] const call_path* worst() const {
    const call_path* found = nullptr;
    std::uint64_t most = 0;
    for_each([&](const call_path& one) {
      const std::uint64_t width = one.row(call_path::width)[one.tree->time()];
      const std::uint64_t end = one.row(call_path::least)[one.tree->time()] + width;
      if (width != 0 && end > most) {
        found = &one;
        most = end;
      }
    });
    return found;
  }

  /// Returns why the number is not valid.
  PMU_INLINE status read(statistic what, unsigned i, tally& into) const {
    return read(reader_of(what), what, i, into);
  }

 private:
  [[gnu::noinline]] status read_all(path_reader reader, statistic what, tally* into,
                                    unsigned size) const {
    const reading_guard guard{*path};
    status outcome = status::ok;
    for (unsigned i = known_size(size); i-- > 0;) {
      const status cause = read(reader, what, i, into[i]);
      outcome = cause != status::ok ? cause : outcome;
    }
    return outcome;
  }

  /// A name that no path has is not measured, since it may be misspelt.
  [[nodiscard]] partial_reading combine(path_reader reader, statistic what, unsigned i) const {
    partial_reading all{0, 0, what <= statistic::self && name == nullptr,
                        static_cast<std::uint16_t>(path->misuse())};
    for_each([&](const call_path& one) { read_steadily(reader, one, i, all); },
             what == statistic::total);
    all.number = is_negative(all.number) ? 0 : all.number;
    return all;
  }

  status read(path_reader reader, statistic what, unsigned i, tally& into) const {
    const partial_reading all = combine(reader, what, i);
    const bool is_gone = is_linux_program && path == &call_tree::closed;
    into.gross = all.number;
    into.caveats =
        all.caveats |
        (is_gone || all.has_any == 0 || all.misuse != 0 ? flag(caveat::not_measured) : 0);
    if (!is_cortex_m && path->tree != nullptr) {
      into.caveats = settle_doubts(path->tree->shape->plan, i, into.caveats, [&](unsigned other) {
        return combine(read_total, statistic::total, other).number != 0;
      });
    }
    if (all.misuse != 0) {
      return static_cast<status>(all.misuse);
    }
    if ((into.caveats & flag(caveat::out_of_order)) != 0) {
      return status::left_out_of_order;
    }
    if ((into.caveats & flag(caveat::disturbed)) != 0) {
      return status::counter_disturbed;
    }
    return (into.caveats & flag(caveat::not_measured)) != 0 ? status::not_measured : status::ok;
  }
};

}  // namespace pmu::detail
