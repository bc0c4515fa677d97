// What a visit does to the call tree, while its task's clock stands still.
#pragma once

#include <cstdint>

#include <pmu/profile/detail/call_tree.hpp>

namespace pmu::detail {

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
    if (home.is_outside_tree() && home.resets != tree.resets) {
      home.resets = tree.resets;
      home.forget_visits();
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

/// Drops the task's frames, down to and with `last`, or all of them.
inline void drop_frames(call_path& task, const visit_frame* last) {
  for (const visit_frame* open = nullptr; task.frames != nullptr && (open != last || last == nullptr);) {
    open = task.frames;
    --open->charged->open_frames;
    task.frames = open->outer;
  }
}

/// A visit that is left out of order takes those within it along.
inline void abandon_visit(const call_path& now_in, visit_frame& visit, call_path& charged) {
  const bool is_frame = visit.own != &charged;
  call_path& task = is_frame ? *visit.task : charged.task_above();
  charged.mark(flag(caveat::out_of_order));
  mark_open(task, flag(caveat::out_of_order));
  mark_open(now_in, flag(caveat::out_of_order));
  bool is_open = false;
  for (const visit_frame* open = task.frames; open != nullptr; open = open->outer) {
    is_open = is_open || open == &visit;
  }
  for (const call_path* open = task.innermost; !is_frame && open != &task; open = open->parent) {
    is_open = is_open || open == &charged;
  }
  if (is_open) {
    drop_frames(task, is_frame ? &visit : nullptr);
    task.innermost = is_frame ? task.innermost : charged.parent;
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
    drop_frames(task, &visit);
  } else {
    task.innermost = charged.parent;
  }
  ++charged.calls;
  const call_path& caller = task.frames != nullptr ? *task.frames->charged : *task.innermost;
  const bool recurses = is_frame && visit.recurses;
  const std::uint64_t* const start = is_frame ? visit.start : charged.row(call_path::start);
  for (unsigned i = 0; i < tree.counts; ++i) {
    const std::uint64_t spent = task.row(call_path::start)[i] - start[i];
    const std::uint64_t share = tree.row(call_tree::own_share)[i];
    // On hardware the calibration may take out a little too much, but not this much.
    if (constexpr std::uint64_t most_in_error = 1024; is_negative(spent + most_in_error)) {
      charged.mark(flag(caveat::disturbed));
      task.mark(flag(caveat::disturbed));
      mark_open(task, flag(caveat::disturbed));
    }
    charged.widen(i, spent);
    // The outermost visit of a recursion has the total.
    charged.row(call_path::total)[i] += recurses ? share : spent;
    // Self is read as a total less the totals of the paths below, which a frame does not follow.
    if (is_frame) {
      caller.row(call_path::moved)[i] -= spent - share;
      if (const call_path* above = recurses ? &charged : charged.parent; above != nullptr) {
        above->row(call_path::moved)[i] += spent - share;
      }
    }
  }
}

}  // namespace pmu::detail
