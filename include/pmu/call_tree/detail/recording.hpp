// What the slow paths add to a timeline, and when it freezes.
#pragma once

#include <cstddef>
#include <cstdint>

#include <pmu/call_tree/detail/call_tree.hpp>

namespace pmu::detail {

inline void add_record(call_tree& tree, timeline_record::kind what, const call_path& path) {
  timeline_ring& ring = *tree.timeline;
  const std::uint32_t place =
      ring.add(ring.records, ring.size, what, path, tree.row(call_tree::whole)[tree.time()]);
  if (ring.counts != nullptr && what == timeline_record::exit) {
    const std::size_t size = tree.size();
    for (std::size_t i = 0; i < size; ++i) {
      ring.counts[(place * size) + i] = tree.row(call_tree::now)[i];
    }
  }
}

inline bool is_past_limit(const call_tree& tree, std::uint64_t limit) {
  const std::uint64_t gross = limit % 2 != 0 ? tree.elapsed : tree.row(call_tree::now)[tree.time()];
  const std::uint64_t net = gross - tree.row(call_tree::own_share)[tree.time()];
  return limit != 0 && !is_negative(net) && net >= limit / 2;
}

[[gnu::noinline]] inline void record_in_timeline(call_tree& tree, timeline_record::kind what,
                                                 const call_path& path, const call_path* task) {
  timeline_ring& ring = *tree.timeline;
  if (what == timeline_record::resumed) {
    if (ring.step != 0 || ring.frozen_by != nullptr || !tree.is_counting) {
      return;
    }
    ring.step = 1;
  }
  if (ring.step == 0 || path.is_outside_tree()) {
    return;
  }
  add_record(tree, what, path);
  if (task != nullptr && task != &path && task != &path.task_above()) {
    add_record(tree, timeline_record::within, *task);
  }
  if (what == timeline_record::exit && is_past_limit(tree, path.limit)) {
    ring.frozen_by = &path;
    add_record(tree, timeline_record::paused, *tree.scheduled);
  }
  ring.step = what == timeline_record::paused || ring.frozen_by != nullptr ? 0 : 1;
}

/// Most switches and interrupts need only their one record, as a fast visit does.
template <class Tree>
void record_in(call_tree& any, timeline_record::kind what, const call_path& path,
               const call_path* task) {
  auto& tree = static_cast<Tree&>(any);
  if (what != timeline_record::switched &&
      (task != &path || path.limit != 0 || decltype(tree.ring)::has_counts)) {
    return record_in_timeline(any, what, path, task);
  }
  tree.ring.add(what, path, tree.storage[Tree::whole_time]);
}

}  // namespace pmu::detail
