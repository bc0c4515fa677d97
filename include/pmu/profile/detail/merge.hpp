// Adds one profile to another, path by path and by name.
#pragma once

#include <cstdint>

#include <pmu/call_tree/detail/statistics.hpp>
#include <pmu/profile/detail/visits.hpp>

namespace pmu::detail {

/// At most how many paths a merge adds below `into`, which is null if it is itself new.
inline unsigned paths_to_add(const call_path* into, const call_path& from) {
  unsigned count = into == nullptr ? 1 : 0;
  for (const call_path* child = from.first_child; child != nullptr; child = child->next) {
    count += paths_to_add(child_named(into, child->name), *child);
  }
  return count;
}

/// False if a handler has taken the spare path that it needed.
template <class Source>
bool merge_children(visits<Source>& tree, call_path& parent, const call_path& from_parent) {
  for (const call_path* from = from_parent.first_child; from != nullptr; from = from->next) {
    call_path* into = child_named(&parent, from->name);
    const std::uint64_t calls = calls_of(*from);
    if (into == nullptr) {
      tree.with_clock_stopped([&] {
        into = tree.add_path(from->name, call_path::region, nullptr, parent);
        if (into != nullptr) {
          into->merged_kind = from->shown_kind();
        }
      });
    }
    for (unsigned i = 0; into != nullptr && i < tree.size(); ++i) {
      const tally total = read_path(*from, statistic::total, i);
      const std::uint64_t least = read_path(*from, statistic::minimum, i).gross;
      const std::uint64_t most = read_path(*from, statistic::maximum, i).gross;
      const std::uint64_t longest = read_path(*from, statistic::elapsed, i).gross;
      const std::uint64_t share = into->is_task() ? 0 : tree.row(call_tree::own_share)[i];
      tree.with_clock_stopped([&] {
        into->calls += i == 0 ? calls : 0;
        into->has_other_callers = into->has_other_callers || from->has_other_callers;
        into->row(call_path::total)[i] += total.gross + (calls * share);
        into->row(call_path::moved)[i] += from->row(call_path::moved)[i];
        into->row(call_path::caveats)[i] |= total.caveats;
        // The root has the counts of the tasks that are now only rows, so that the sum is whole.
        tree.root->row(call_path::total)[i] +=
            (from->is_task() ? total.gross : 0) - (into->is_task() ? total.gross : 0);
        tree.root->row(call_path::caveats)[i] |= from->is_task() ? total.caveats : 0;
        if (from->row(call_path::width)[i] != 0 && into->kind != call_path::task) {
          const std::uint64_t own = tree.row(call_tree::own_share)[i];
          into->widen(i, least + own);
          if (into->widen(i, most + own) && i == tree.time()) {
            into->worst_at = from->worst_at;
            into->worst_task = from->worst_task;
          }
          into->longest =
              i == tree.time() && longest + own > into->longest ? longest + own : into->longest;
        }
        tree.note_change(*into);
      });
    }
    if (into == nullptr || !merge_children(tree, *into, *from)) {
      return false;
    }
  }
  return true;
}

/// If there are too few spare paths, nothing is added.
template <class Source>
[[gnu::noinline]] status merge_profile(visits<Source>& tree, const call_tree& other) {
  if (!visits<Source>::has_threads && tree.is_counting && !tree.counters.serves_caller()) {
    return status::other_profiler;
  }
  if (other.root == nullptr) {
    return status::ok;
  }
  const reading_guard guard{*other.root};
  if (paths_to_add(tree.root, *other.root) > tree.shape->spare - tree.spare_used) {
    return status::too_few_paths;
  }
  if (!merge_children(tree, *tree.root, *other.root)) {
    tree.misuse = status::too_few_paths;
    return status::too_few_paths;
  }
  for (unsigned i = 0; i < tree.size(); ++i) {
    const tally outside = read_path(*other.root, statistic::total, i);
    tree.with_clock_stopped([&] {
      tree.add_to_whole(i, other.row(call_tree::whole)[i]);
      tree.root->row(call_path::total)[i] += outside.gross;
      tree.root->row(call_path::moved)[i] += other.root->row(call_path::moved)[i];
      tree.root->row(call_path::caveats)[i] |= outside.caveats;
    });
  }
  return status::ok;
}

}  // namespace pmu::detail
