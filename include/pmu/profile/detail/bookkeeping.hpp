// What a visit does to the call tree, while its task's clock stands still.
#pragma once

#include <cstdint>
#include <utility>

#include <pmu/profile/detail/call_tree.hpp>

namespace pmu::detail {

inline call_path* child_named(const call_path* parent, const char* name) {
  call_path* child = parent != nullptr ? parent->first_child : nullptr;
  while (child != nullptr && !same_name(child->name, name)) {
    child = child->next;
  }
  return child;
}

/// Another thread's region may tell nobody that it lacks a visit, so this profile's row does.
inline void note_foreign_region(call_tree& tree, const char* name) {
  call_path* row = child_named(tree.root, name);
  row = row != nullptr ? row : tree.add_path(name, call_path::region, nullptr, *tree.root);
  if (row != nullptr) {
    row->note_misuse(status::other_profiler);
  }
}

/// `visit.start` must be set.
inline void open_visit(call_tree& tree, call_path& task, visit_frame& visit, call_path& region,
                       std::uint64_t* words) {
  call_path& caller = task.frames != nullptr ? *task.frames->charged : *task.innermost;
  if (region.home == nullptr) {
    tree.adopt(region, words, caller.is_outside_tree() ? task : caller);
  }
  call_path& home = *region.home;
  call_path* const same = find_open(task, [&](call_path& open) { return open.home == &home; });
  call_path* own = same != nullptr ? nullptr : caller.child_of(&home);
  if (own == nullptr && same == nullptr) {
    own = tree.add_path(home.name, home.kind, &home, caller);
  }
  std::uint64_t* start = visit.start;
  if (own != nullptr && task.frames == nullptr) {
    start = own->row(call_path::start);
    visit.own = task.innermost = region.recent = own;
    region.recent_caller = &caller;
  } else {
    call_path& charged = same != nullptr ? *same : *(own != nullptr ? own : &home);
    if (home.is_outside_tree()) {
      tree.lacks_paths = true;
      if (std::exchange(home.resets, tree.resets) != tree.resets) {
        home.forget_visits();
      }
    }
    home.has_other_callers = home.has_other_callers || (own == nullptr && same == nullptr);
    ++charged.open_frames;
    visit = {tree.root, &tree, &charged, &task, task.frames, start, same != nullptr};
    task.frames = &visit;
  }
  for (unsigned i = 0; i < tree.counts; ++i) {
    start[i] = task.row(call_path::start)[i];
  }
}

/// Drops the task's frames within `kept`, or all of them.
inline void drop_frames(call_path& task, const visit_frame* kept) {
  for (; task.frames != kept; task.frames = task.frames->outer) {
    --task.frames->charged->open_frames;
  }
}

/// A visit that is left out of order takes those within it along.
inline void abandon_visit(const call_path& now_in, visit_frame& visit, call_path& charged) {
  const bool is_frame = visit.own != &charged;
  call_path& task = is_frame ? *visit.task : charged.task_above();
  charged.mark(flag(caveat::out_of_order));
  mark_open(task, flag(caveat::out_of_order));
  mark_open(now_in, flag(caveat::out_of_order));
  if (is_frame) {
    for (const visit_frame* open = task.frames; open != nullptr; open = open->outer) {
      if (open == &visit) {
        return drop_frames(task, visit.outer);
      }
    }
  } else if (task.innermost->is_within(charged)) {
    drop_frames(task, nullptr);
    task.innermost = charged.parent;
  }
}

inline void close_visit(call_tree& tree, visit_frame& visit) {
  const bool is_frame = visit.own == tree.root;
  call_path& charged = is_frame ? *visit.charged : *visit.own;
  call_path& task = charged.kind == call_path::trial ? *tree.running : *tree.current;
  if (task.frames != (is_frame ? &visit : nullptr) || (!is_frame && task.innermost != &charged)) {
    return abandon_visit(task, visit, charged);
  }
  if (is_frame) {
    drop_frames(task, visit.outer);
  } else {
    task.innermost = charged.parent;
  }
  ++charged.calls;
  const call_path& caller = task.frames != nullptr ? *task.frames->charged : *task.innermost;
  const bool recurses = is_frame && visit.recurses;
  const std::uint64_t* const start = is_frame ? visit.start : charged.row(call_path::start);
  const std::uint64_t* const clock = task.row(call_path::start);
  const std::uint64_t* const shares = tree.row(call_tree::own_share);
  std::uint64_t* const total = charged.row(call_path::total);
  // Self is read as a total less the totals of the paths below, which a frame does not follow.
  const call_path* const above = recurses ? &charged : charged.parent;
  std::uint64_t* const gains = above != nullptr ? above->row(call_path::moved) : nullptr;
  std::uint64_t* const loses = caller.row(call_path::moved);
  const unsigned size = tree.counts;
  for (unsigned i = 0; i < size; ++i) {
    const std::uint64_t spent = clock[i] - start[i];
    // On hardware the calibration may take out a little too much, but not this much.
    if (constexpr std::uint64_t most_in_error = 1024; is_negative(spent + most_in_error)) {
      charged.mark(flag(caveat::disturbed), 1U << i);
      task.mark(flag(caveat::disturbed), 1U << i);
      mark_open(task, flag(caveat::disturbed), 1U << i);
    }
    charged.widen(i, spent);
    total[i] += recurses ? shares[i] : spent;  // The outermost visit of a recursion has the total.
    if (is_frame) {
      loses[i] -= spent - shares[i];
      if (gains != nullptr) {
        gains[i] += spent - shares[i];
      }
    }
  }
}

}  // namespace pmu::detail
