// What a visit does to the call tree, while its task's clock stands still.
#pragma once

#include <cstdint>

#include <pmu/call_tree/detail/call_tree.hpp>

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

PMU_INLINE call_path& caller_in(const call_path& task) {
  return task.frames != nullptr ? *task.frames->charged : *task.innermost;
}

PMU_INLINE void open_visit(call_tree& tree, call_path& task, visit_frame& visit,
                           call_path& region) {
  call_path& caller = caller_in(task);
  if (region.home == nullptr) {
    tree.adopt(region, caller.is_outside_tree() ? task : caller);
  }
  call_path& home = *region.home;
  call_path* const same = find_open(task, [&](call_path& open) { return open.home == &home; });
  call_path* own = same != nullptr ? same : caller.child_of(&home);
  own = own != nullptr ? own : tree.add_path(home.name, home.kind, &home, caller);
  std::uint64_t* start = visit.start();
  if (own != nullptr && same == nullptr && task.frames == nullptr) {
    start = own->row(call_path::start);
    visit.own = task.innermost = region.recent = own;
    region.recent_caller = &caller;
  } else {
    if (home.is_outside_tree()) {
      tree.shortage = status::too_few_paths;
      if (home.lease.note_resets(tree.resets)) {
        home.forget_visits();
      }
    }
    if (own == nullptr) {
      own = &home;
      home.has_other_callers = true;
    }
    ++own->open_frames;
    visit.own = tree.root;
    visit.charged = own;
    visit.task = &task;
    visit.outer = task.frames;
    visit.recurses = same != nullptr;
    task.frames = &visit;
  }
  PMU_DETAIL_FOR_COUNTS (i, tree.size()) {
    start[i] = task.row(call_path::start)[i];
  }
  tree.record(timeline_record::entry, *own, &task);
}

/// Before a task's clock stops for another's: its open visits learn when they began.
inline void begin_waiting(const call_tree& tree, const call_path& task) {
  const unsigned time = tree.time();
  const std::uint64_t clock = task.row(call_path::start)[time];
  const auto note = [&](std::uint64_t& start, std::uint64_t& began) {
    if (!has_waited(clock - start)) {
      began = tree.row(call_tree::whole)[time] - (clock - start);
      start += waiting_bit;
    }
  };
  for (visit_frame* open = task.frames; open != nullptr; open = open->outer) {
    note(open->start()[time], open->began);
  }
  for (call_path* open = task.innermost; open != &task; open = open->parent) {
    note(open->row(call_path::start)[time], open->began);
  }
}

/// Takes a visit's counts into its path's extremes, and leaves them in the row `now`.
inline void note_extremes(call_tree& tree, call_path& charged, const call_path& task,
                          const std::uint64_t* start, const std::uint64_t& began) {
  const std::uint64_t* const clock = task.row(call_path::start);
  PMU_DETAIL_FOR_COUNTS (i, tree.size()) {
    std::uint64_t spent = clock[i] - start[i];
    if (i == tree.time()) {
      std::uint64_t elapsed = spent;
      if (has_waited(spent)) {
        spent ^= waiting_bit;
        elapsed = tree.row(call_tree::whole)[i] - began;
      }
      tree.elapsed = elapsed;
      if (is_negative(charged.longest - elapsed)) {
        charged.longest = elapsed;
      }
    }
    tree.row(call_tree::now)[i] = spent;
    // On hardware the calibration may take out a little too much, but not this much.
    if (constexpr std::uint64_t most_in_error = 1024; is_negative(spent + most_in_error)) {
      charged.mark(flag(caveat::disturbed), 1U << i);
      mark_task(task, flag(caveat::disturbed), 1U << i);
    }
    if (charged.widen(i, spent) && i == tree.time()) {
      charged.worst_at = tree.row(call_tree::whole)[i];
      charged.worst_task = (&charged != &task ? task : *tree.scheduled).name;
    }
  }
}

/// Ends the task's innermost visit, without counting it.
[[gnu::noinline]] inline void pop_visit(call_tree& tree, call_path& task,
                                        timeline_record::kind how) {
  call_path& charged = caller_in(task);
  if (task.frames != nullptr) {
    --charged.open_frames;
    task.frames = task.frames->outer;
  } else {
    task.innermost = charged.parent;
  }
  tree.record(how, charged, &task);
}

/// A visit that is left out of order takes those within it along.
inline void abandon_visit(call_tree& tree, const call_path& now_in, visit_frame& visit,
                          call_path& charged) {
  const bool is_frame = visit.own != &charged;
  call_path& task = is_frame ? *visit.task : charged.task_above();
  charged.mark(flag(caveat::out_of_order));
  mark_open(task, flag(caveat::out_of_order));
  mark_open(now_in, flag(caveat::out_of_order));
  for (;;) {
    const visit_frame* open = task.frames;
    while (open != &visit && open != nullptr) {
      open = open->outer;
    }
    if (is_frame ? open == nullptr : !task.innermost->is_within(charged)) {
      return;
    }
    pop_visit(tree, task, timeline_record::dropped);
  }
}

PMU_INLINE void close_visit(call_tree& tree, visit_frame& visit) {
  const bool is_frame = visit.own == tree.root;
  call_path& charged = is_frame ? *visit.charged : *visit.own;
  if (charged.kind == call_path::interrupt) {
    return tree.interrupt(tree, visit, nullptr);
  }
  call_path& task = charged.kind == call_path::trial ? *tree.running : *tree.current;
  if (task.frames != (is_frame ? &visit : nullptr) || (!is_frame && task.innermost != &charged)) {
    return abandon_visit(tree, task, visit, charged);
  }
  note_extremes(tree, charged, task, is_frame ? visit.start() : charged.row(call_path::start),
                is_frame ? visit.began : charged.began);
  ++charged.calls;
  if (!tree.is_counting) {
    charged.mark(flag(caveat::unfinished));
  }
  pop_visit(tree, task, timeline_record::exit);
  const std::uint64_t* const spent = tree.row(call_tree::now);
  const bool recurses = is_frame && visit.recurses;
  // The outermost visit of a recursion has the total.
  const std::uint64_t* const added = recurses ? tree.row(call_tree::own_share) : spent;
  PMU_DETAIL_FOR_COUNTS (i, tree.size()) {
    charged.row(call_path::total)[i] += added[i];
  }
  // Self is read as a total less the totals of the paths below, which a frame does not follow.
  if (is_frame) {
    const call_path* const above = recurses ? &charged : charged.parent;
    const call_path& caller = caller_in(task);
    PMU_DETAIL_FOR_COUNTS (i, tree.size()) {
      const std::uint64_t net = spent[i] - tree.share(i);
      caller.row(call_path::moved)[i] -= net;
      if (!is_linux_program || above != nullptr) {
        above->row(call_path::moved)[i] += net;
      }
    }
  }
}

}  // namespace pmu::detail
