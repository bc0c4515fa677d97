// An interrupt's visit. It takes the slow way of any visit, and so has the same calibration.
#pragma once

#include <cstdint>

#include <pmu/call_tree/detail/bookkeeping.hpp>

namespace pmu::detail {

/// A region has a further row for each time that it has interrupted itself.
inline call_path* find_interrupt_row(call_tree& tree, call_path& region) {
  if (region.home == nullptr) {
    region.kind = call_path::interrupt;
    tree.adopt(region, *tree.root);
  }
  for (call_path* one = tree.root->first_child; one != nullptr; one = one->next) {
    if (one->home == region.home && one->kind == call_path::interrupt && one->open_frames == 0) {
      return one;
    }
  }
  return tree.add_path(region.name, call_path::interrupt, region.home, *tree.root);
}

inline void open_interrupt(call_tree& tree, visit_frame& visit, call_path& region) {
  call_path& interrupted = *tree.current;
  call_path* const own = find_interrupt_row(tree, region);
  if (own == nullptr) {
    tree.shortage = status::too_few_paths;
    region.home->note_misuse(status::too_few_paths);
    return mark_task(interrupted, flag(caveat::uncalibrated));
  }
  begin_waiting(tree, interrupted);
  visit.own = tree.root;
  visit.charged = own;
  visit.task = &interrupted;
  visit.began = tree.row(call_tree::whole)[tree.time()];
  PMU_DETAIL_FOR_COUNTS (i, tree.size()) {
    visit.start()[i] = own->row(call_path::start)[i];
  }
  own->open_frames = 1;
  own->began = 0;
  interrupted.began = 1;  // It tells an interrupt that it has had to wait.
  tree.current = tree.running = own;
  tree.record(timeline_record::entry, *own, own);
}

inline void close_interrupt(call_tree& tree, visit_frame& visit) {
  call_path& own = *visit.charged;
  own.open_frames = 0;
  visit.start()[tree.time()] += own.began != 0 ? waiting_bit : 0;
  note_extremes(tree, own, own, visit.start(), visit.began);
  ++own.calls;
  tree.record(timeline_record::exit, own, &own);
  if (tree.current != &own) {  // Its stack was switched away, and others' counts are in its row.
    tree.misuse = status::left_out_of_order;
  }
  tree.current = visit.task->kind == call_path::interrupt && visit.task->open_frames != 0
                     ? visit.task
                     : tree.scheduled;
  tree.running = tree.is_counting ? tree.current : tree.running;
  // The exit's calibration expects the visit's own share on the clock around it.
  PMU_DETAIL_FOR_COUNTS (i, tree.size()) {
    own.row(call_path::start)[i] -= tree.row(call_tree::own_share)[i];
    tree.current->row(call_path::start)[i] += tree.row(call_tree::own_share)[i];
  }
}

/// Interrupts go on while the profiler is stopped, so those are no misuse.
inline void pass_interrupt(call_tree& tree, visit_frame& visit, call_path* region) {
  if (region == nullptr) {
    close_interrupt(tree, visit);
  } else if (tree.is_counting) {
    open_interrupt(tree, visit, *region);
  }
}

[[gnu::noinline]] inline void make_handler(call_tree& tree, call_path& region) {
  tree.interrupt = pass_interrupt;
  if (!region.is_task()) {
    region.recent_caller = &region;  // It may have had ordinary visits.
  }
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  region.is_handler = true;
}

}  // namespace pmu::detail
