// Reading a profile: the total, the self and the extremes of some paths.
#pragma once

#include <cstdint>

#include <pmu/plan/detail/lookup.hpp>
#include <pmu/profile/detail/call_tree.hpp>
#include <pmu/results/results.hpp>

namespace pmu::detail {

enum class statistic { total, self, minimum, maximum, elapsed };

/// With those that are open.
inline std::uint64_t calls_of(const call_path& path) {
  return path.calls + path.open_frames + (!path.is_task() && path.tree->is_open(path) ? 1 : 0);
}

inline tally read_once(const call_path& path, statistic what, unsigned i) {
  const call_tree& tree = *path.tree;
  const std::uint64_t share = tree.row(call_tree::own_share)[i];
  const bool is_open = tree.is_open(path);
  const bool goes_on = path.open_frames != 0 ||
                       (path.is_task() ? path.frames != nullptr || &path == tree.running : is_open);
  tally one{
      path.row(call_path::total)[i], 0,
      static_cast<unsigned>(tree.row(call_tree::caveats)[i] | path.row(call_path::caveats)[i]) |
          (goes_on ? flag(caveat::unfinished) : 0) |
          (path.is_uncalibrated ? flag(caveat::uncalibrated) : 0) |
          (path.home->misuse() != status::ok || tree.misuse != status::ok
               ? flag(caveat::not_measured)
               : 0)};
  if (what >= statistic::minimum) {
    // The first visit of each length is slow, so `longest` has seen the maximum too.
    const std::uint64_t above_least = path.row(call_path::width)[i] - 1;
    one.gross = path.row(call_path::least)[i] + (what == statistic::maximum ? above_least : 0);
    one.gross = (what == statistic::elapsed ? path.longest : one.gross) - share;
    one.caveats |= what == statistic::minimum ? least_of_many : 0;
    return one;
  }
  if (path.is_task()) {
    one.gross += path.row(call_path::start)[i];
  } else if (is_open) {
    one.gross += without_waiting_bit(path.task_above().row(call_path::start)[i] -
                                     path.row(call_path::start)[i]) -
                 share;
  }
  one.gross -= path.is_task() ? 0 : path.calls * share;
  if (what == statistic::self) {
    one.gross += path.row(call_path::moved)[i];
    for (const call_path* child = path.first_child; child != nullptr; child = child->next) {
      const tally inner = read_once(*child, statistic::total, i);
      one.gross -= inner.gross;
      one.caveats |= inner.caveats;
    }
  }
  return one;
}

/// The number is signed: on hardware, the calibration may take out too much. A handler or another
/// task may change its parts meanwhile, so it is read until it comes out the same twice.
inline tally read_path(const call_path& path, statistic what, unsigned i) {
  constexpr unsigned most_tries = 8;
  tally last{0, 0, ~0U};
  for (unsigned tries = 0; tries < most_tries; ++tries) {
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    const tally again = read_once(path, what, i);
    if (again.gross == last.gross && again.caveats == last.caveats) {
      return last;
    }
    last.gross = again.gross;
    last.caveats = again.caveats;
  }
  last.caveats |= flag(caveat::unfinished);
  return last;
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
  enum kind : std::uint8_t { one_path, member, by_name };

  kind chosen;
  const call_path* path;  ///< For a name, the root.
  const char* name = nullptr;
  bool (*is_same_name)(const char*, const char*) = nullptr;  ///< Linked only where it is asked for.

  [[nodiscard]] std::uint64_t calls() const {
    const reading_guard guard{*path};
    std::uint64_t all = 0;
    for (const call_path* one = after(nullptr); one != nullptr; one = after(one)) {
      all += calls_of(*one);
    }
    return all;
  }

  /// A name that no path has is not measured, since it may be misspelt.
  [[nodiscard]] tally read(statistic what, unsigned i) const {
    tally all = combine(what, i);
    if (const call_path* const first = after(nullptr); !is_cortex_m && first != nullptr) {
      all.caveats = settle_doubts(first->tree->shape->plan, i, all.caveats, [this](unsigned other) {
        return combine(statistic::total, other).gross != 0;
      });
    }
    const bool is_gone = is_linux_program && path == &call_tree::closed;
    all.caveats |= is_gone || path->misuse() != status::ok ? flag(caveat::not_measured) : 0;
    return all;
  }

  /// Why a number with these caveats is not valid.
  [[nodiscard]] status outcome(unsigned caveats) const {
    if (const status cause = misuse(); cause != status::ok) {
      return cause;
    }
    if ((caveats & flag(caveat::out_of_order)) != 0) {
      return status::left_out_of_order;
    }
    if ((caveats & flag(caveat::disturbed)) != 0) {
      return status::counter_disturbed;
    }
    return (caveats & flag(caveat::not_measured)) != 0 ? status::not_measured : status::ok;
  }

  /// Fills a tally for each of `size` counts, and returns the outcome.
  status read_all(statistic what, tally* into, unsigned size) const {
    const reading_guard guard{*path};
    unsigned caveats = 0;
    for (unsigned i = 0; i < size; ++i) {
      into[i] = read(what, i);
      caveats |= into[i].caveats;
    }
    return outcome(caveats);
  }

  status read_item(statistic what, found_counts item, reading& into) const {
    tally terms[2 * most_terms];
    unsigned caveats = 0;
    for (unsigned term = 0; term < item.terms; ++term) {
      terms[term] = read(what, item.at[term]);
      item.at[term] = static_cast<std::uint16_t>(term);
      caveats |= terms[term].caveats;
    }
    into = evaluate(terms, item);
    return outcome(caveats);
  }

  /// The one whose worst visit is the worst of all, or null.
  [[nodiscard]] const call_path* worst() const {
    const call_path* found = nullptr;
    std::uint64_t most = 0;
    for (const call_path* one = after(nullptr); one != nullptr; one = after(one)) {
      const unsigned time = one->tree->time();
      const std::uint64_t end = one->row(call_path::least)[time] + one->row(call_path::width)[time];
      if (one->row(call_path::width)[time] != 0 && end > most) {
        found = one;
        most = end;
      }
    }
    return found;
  }

 private:
  /// With null, the first.
  [[nodiscard]] const call_path* after(const call_path* last) const {
    if (path->tree == nullptr) {
      return nullptr;
    }
    if (chosen == one_path ||
        (is_linux_program && chosen == member && path->home->parent == nullptr)) {
      const bool is_reset = path->is_outside_tree() && path->lease.resets != path->tree->resets;
      return last == nullptr && !is_reset ? path : nullptr;
    }
    const call_path* one = (last != nullptr ? last : path->tree->root)->following();
    while (one != nullptr &&
           (chosen == member ? one->home != path->home : !is_same_name(one->name, name))) {
      one = one->following();
    }
    return one;
  }

  [[nodiscard]] status misuse() const {
    status cause = path->misuse();
    for (const call_path* one = after(nullptr); one != nullptr && cause == status::ok;
         one = after(one)) {
      cause = one->tree->misuse != status::ok ? one->tree->misuse : one->home->misuse();
    }
    return cause;
  }

  /// One name within the same name is a recursion, whose outermost visit has the total.
  [[nodiscard]] bool is_within_namesake(const call_path& one) const {
    const call_path* above = chosen == by_name ? one.parent : path;
    while (above != path && !is_same_name(above->name, name)) {
      above = above->parent;
    }
    return above != path;
  }

  [[nodiscard]] tally combine(statistic what, unsigned i) const {
    const bool adds = what == statistic::total || what == statistic::self;
    tally all{0, 0, 0};
    bool has_any = adds && chosen != by_name;
    for (const call_path* one = after(nullptr); one != nullptr; one = after(one)) {
      const tally part = read_path(*one, what, i);
      all.caveats |= part.caveats;
      if (adds) {
        all.gross += what == statistic::total && is_within_namesake(*one) ? 0 : part.gross;
      } else if (one->row(call_path::width)[i] == 0) {
        continue;
      } else if (!has_any || is_negative(part.gross - all.gross) == (what == statistic::minimum)) {
        all.gross = part.gross;
      }
      has_any = true;
    }
    all.gross = is_negative(all.gross) ? 0 : all.gross;
    all.caveats |= has_any ? 0 : flag(caveat::not_measured);
    return all;
  }
};

}  // namespace pmu::detail
