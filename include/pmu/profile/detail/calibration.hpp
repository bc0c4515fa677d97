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
  typename Tree::frame frames[2];
  auto* const first = pin(&frames[0]);
  auto* const second = pin(&frames[1]);
  Tree::enter(*first, tree, static_cast<typename Tree::path&>(outer));
  Tree::enter(*second, tree, static_cast<typename Tree::path&>(inner));
  Tree::leave(*second);
  Tree::leave(*first);
}

enum class visit_route { fast, known_caller, slow_entry, slow_exit };

/// Puts in `into` the least that `watched` counts, less `share`. The first round makes the paths
/// and warms the caches.
inline void try_route(call_tree& tree, const trial_paths& trial, visit_route route,
                      const call_path& watched, const std::uint64_t* share, std::uint64_t* into) {
  constexpr unsigned rounds = 5;
  constexpr std::uint64_t any_visit = ~std::uint64_t{0};
  std::uint64_t* const least = trial.task.row(call_path::least);
  for (unsigned round = 0; round < rounds; ++round) {
    for (unsigned i = 0; i < tree.counts; ++i) {
      trial.outer.row(call_path::total)[i] = trial.inner.row(call_path::total)[i] = 0;
      trial.outer.row(call_path::least)[i] = trial.inner.row(call_path::least)[i] = 0;
      trial.outer.row(call_path::width)[i] = any_visit;
      trial.inner.row(call_path::width)[i] = route == visit_route::slow_exit ? 0 : any_visit;
    }
    if (route == visit_route::known_caller || route == visit_route::slow_entry) {
      trial.inner.recent_caller = nullptr;
    }
    if (route == visit_route::slow_entry) {
      trial.inner.home = trial.outer.first_child = nullptr;
    }
    trial.visit_both(tree, trial.outer, trial.inner);
    for (unsigned i = 0; i < tree.counts; ++i) {
      const std::uint64_t counted = watched.row(call_path::total)[i];
      least[i] = round <= 1 || counted < least[i] ? counted : least[i];
    }
  }
  for (unsigned i = 0; i < tree.counts; ++i) {
    into[i] = least[i] - share[i];
  }
}

/// Returns the row of what an empty visit counts, and puts the other costs in the tree.
inline const std::uint64_t* calibrate(call_tree& tree, const trial_paths& trial) {
  for (unsigned i = 0; i < tree.counts; ++i) {
    tree.row(call_tree::visit_cost)[i] = tree.row(call_tree::known_tail)[i] = 0;
    tree.row(call_tree::entry_tail)[i] = tree.row(call_tree::exit_tail)[i] = 0;
  }
  std::uint64_t* const share = trial.task.row(call_path::total);  // It begins as zeros.
  try_route(tree, trial, visit_route::fast, trial.inner, share, share);
  const auto find = [&](call_tree::row_name cost, visit_route route, const call_path& watched) {
    try_route(tree, trial, route, watched, share, tree.row(cost));
  };
  find(call_tree::visit_cost, visit_route::fast, trial.outer);
  find(call_tree::known_tail, visit_route::known_caller, trial.inner);
  find(call_tree::entry_tail, visit_route::slow_entry, trial.inner);
  find(call_tree::exit_tail, visit_route::slow_exit, trial.outer);
  return share;
}

}  // namespace pmu::detail
