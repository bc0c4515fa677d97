// Finds what each way of visiting a region costs, by visiting an empty one inside another.
#pragma once

#include <cstdint>

#include <pmu/profile/detail/visits.hpp>
#include <pmu/source/pin.hpp>

namespace pmu::detail {

/// A task with two regions that no report sees. Handlers and other tasks run on meanwhile.
struct trial_paths {
  call_path& task;
  call_path& outer;
  call_path& inner;
  void (*visit_both)(call_tree&, call_path& outer, call_path& inner);
};

/// It is static for the same reason as `window`. With the frames' addresses ready, no caller's
/// visit can take fewer instructions than this one.
template <class Tree>
[[gnu::noinline]] static void visit_both(call_tree& any, call_path& outer, call_path& inner) {
  auto& tree = static_cast<Tree&>(any);
  tree.note_exit(outer);
  tree.note_exit(inner);
  typename Tree::frame frames[2];
  auto* const first = pin(&frames[0]);
  auto* const second = pin(&frames[1]);
  Tree::enter(*first, any, static_cast<typename Tree::path&>(outer));
  Tree::enter(*second, any, static_cast<typename Tree::path&>(inner));
  Tree::leave(*second);
  Tree::leave(*first);
}

/// Puts in the row `cost` the least that it can be seen to be, by taking the route that has it. The
/// first round makes the paths and warms the caches.
inline void find_cost(call_tree& tree, const trial_paths& trial, call_tree::row_name cost,
                      std::uint64_t* share) {
  constexpr unsigned rounds = 5;
  constexpr std::uint64_t any_visit = std::uint64_t{1} << 30;
  // What an entry adds is within its own visit, and the rest shows in the visit around it.
  const bool is_around = cost == call_tree::visit_cost || cost == call_tree::exit_tail;
  const std::uint64_t* const counted =
      (is_around ? trial.outer : trial.inner).row(call_path::total);
  std::uint64_t* const least = trial.task.row(call_path::least);
  const auto small = [](std::uint64_t count) { return static_cast<std::uintptr_t>(count); };
  unsigned fewest_stops = 0;
  for (unsigned round = 0; round < rounds; ++round) {
    trial.outer.forget_visits();
    trial.inner.forget_visits();
    PMU_DETAIL_FOR_COUNTS (i, tree.size()) {
      trial.outer.row(call_path::width)[i] = any_visit;
      trial.inner.row(call_path::width)[i] = cost == call_tree::exit_tail ? 0 : any_visit;
    }
    if (cost == call_tree::known_tail || cost == call_tree::entry_tail) {
      trial.inner.recent_caller = nullptr;
    }
    if (!is_cortex_m && cost == call_tree::entry_tail) {
      trial.inner.home = trial.outer.first_child = nullptr;
    }
    tree.stops = 0;
    trial.visit_both(tree, trial.outer, trial.inner);
    // A clock's wrap adds a slow path, which can count less than the fast one.
    const bool starts_afresh = round <= 1 || tree.stops < fewest_stops;
    fewest_stops = starts_afresh ? tree.stops : fewest_stops;
    PMU_DETAIL_FOR_COUNTS (i, tree.stops == fewest_stops ? tree.size() : 0) {
      least[i] = starts_afresh || small(counted[i]) < small(least[i]) ? small(counted[i])
                                                                      : small(least[i]);
    }
  }
  std::uint64_t* const found = cost == call_tree::own_share ? share : tree.row(cost);
  PMU_DETAIL_FOR_COUNTS (i, tree.size()) {
    found[i] = least[i] - share[i];
  }
}

/// Returns the row of what an empty visit counts, and puts the other costs in the tree.
inline const std::uint64_t* calibrate(call_tree& tree, const trial_paths& trial) {
  for (auto* word = tree.row(call_tree::visit_cost); word != tree.row(call_tree::caveats); ++word) {
    *word = 0;
  }
  std::uint64_t* const share = trial.task.row(call_path::total);  // It begins as zeros.
  for (unsigned cost = call_tree::own_share; cost <= call_tree::exit_tail; ++cost) {
    find_cost(tree, trial, static_cast<call_tree::row_name>(cost), share);
  }
  return share;
}

}  // namespace pmu::detail
