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

/// One count of a path that is to be added.
struct merged_count {
  tally total;
  std::uint64_t least;
  std::uint64_t most;
  std::uint64_t longest;
};

inline void add_count(call_tree& tree, call_path& into, const call_path& from, unsigned i,
                      std::uint64_t calls, const merged_count& found) {
  const std::uint64_t share = tree.row(call_tree::own_share)[i];
  into.row(call_path::total)[i] += found.total.gross + (into.is_task() ? 0 : calls * share);
  into.row(call_path::moved)[i] += from.row(call_path::moved)[i];
  into.row(call_path::caveats)[i] |= found.total.caveats;
  // The root has the counts of the tasks that are now only rows, so that the sum is whole.
  tree.root->row(call_path::total)[i] +=
      (from.is_task() ? found.total.gross : 0) - (into.is_task() ? found.total.gross : 0);
  tree.root->row(call_path::caveats)[i] |= from.is_task() ? found.total.caveats : 0;
  if (from.row(call_path::width)[i] == 0 || into.kind == call_path::task) {
    return;
  }
  into.widen(i, found.least + share);
  if (into.widen(i, found.most + share) && i == tree.time()) {
    into.worst_at = from.worst_at;
    into.worst_task = from.worst_task;
  }
  if (i == tree.time() && found.longest + share > into.longest) {
    into.longest = found.longest + share;
  }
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
      const merged_count found{read_path(*from, statistic::total, i),
                               read_path(*from, statistic::minimum, i).gross,
                               read_path(*from, statistic::maximum, i).gross,
                               read_path(*from, statistic::elapsed, i).gross};
      tree.with_clock_stopped([&] {
        into->calls += i == 0 ? calls : 0;
        into->has_other_callers = into->has_other_callers || from->has_other_callers;
        add_count(tree, *into, *from, i, calls, found);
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
