// Starting, stopping and resetting a profile. Each masks interrupts only for one path at a time.
#pragma once

#include <cstdint>

#include <pmu/profile/detail/calibration.hpp>
#include <pmu/timeline/timeline.hpp>

namespace pmu::detail {

template <class Source>
void catch_up(call_tree& any) {
  auto& tree = static_cast<visits<Source>&>(any);
  if (tree.counters.serves_caller()) {
    tree.with_clock_stopped([] {});
  }
}

/// Calls `change(path)` for the root and each path below it.
template <class Source, class Change>
PMU_INLINE void change_each_path(visits<Source>& tree, Change change) {
  for (call_path* one = tree.root; one != nullptr; one = one->following()) {
    tree.with_clock_stopped([&] {
      change(*one);
      tree.note_change(*one);
    });
  }
}

/// False on another core, which can do nothing about this one's counters and spoils the profile.
template <class Source>
bool stop_profile(visits<Source>& tree) {
  bool has_stopped = false;
  tree.with_clock_stopped([&] {
    has_stopped = tree.is_counting;
    tree.record(timeline_record::paused, *tree.scheduled);
    tree.is_counting = false;
    tree.running = has_stopped ? nullptr : tree.running;
  });
  if (has_stopped) {
    tree.counters.stop();
  }
  return tree.running == nullptr;
}

/// Only a program that says PMU_DEFINE_C_PROFILER has it.
[[gnu::weak]] void calibrate_c_visits(call_tree&, const trial_paths&, const std::uint64_t* share);

/// A path's sums hold the share that an earlier start found, and keep that one's caveats.
PMU_INLINE void carry_over(const call_tree& tree, call_path& path, const std::uint64_t* growth) {
  std::uint64_t visits = path.calls;
  if (path.is_task()) {
    mark_open(path, flag(caveat::unfinished));
    visits = 0;
  } else if (visits == 0) {
    return;
  }
  std::uint64_t* const total = path.row(call_path::total);
  std::uint64_t* const least = path.row(call_path::least);
  std::uint64_t* const caveats = path.row(call_path::caveats);
  PMU_DETAIL_FOR_COUNTS (i, tree.size()) {
    total[i] += visits * growth[i];
    least[i] += growth[i];
    caveats[i] |= tree.row(call_tree::caveats)[i];
  }
  path.longest += growth[tree.time()];
}

/// The counters must have started, and left their caveats in the `moved` row of the trial's task.
/// `is_fit` is whether the trial's visits are like any other's.
template <class Source>
void begin_profile(visits<Source>& tree, const trial_paths& trial, bool is_fit) {
  trial.task.kind = call_path::task;
  tree.attach(trial.task, nullptr);
  trial.outer.kind = trial.inner.kind = call_path::trial;
  trial.outer.counts = trial.inner.counts = trial.task.counts;
  tree.with_clock_stopped([&] { tree.running = &trial.task; });
  catch_up<Source>(tree);  // It learns what state to expect.
  const std::uint64_t* const share = calibrate(tree, trial);
  if (auto* const hook = pin(&calibrate_c_visits); hook != nullptr) {
    hook(tree, trial, share);
  }
  const unsigned lasting =
      tree.counters.end_calibration() | (is_fit ? 0 : flag(caveat::uncalibrated));

  std::uint64_t* const old_share = tree.row(call_tree::own_share);
  std::uint64_t* const caveats = tree.row(call_tree::caveats);
  std::uint64_t* const growth = trial.task.row(call_path::least);
  PMU_DETAIL_FOR_COUNTS (i, tree.size()) {
    growth[i] = share[i] - old_share[i];
  }
  change_each_path(tree, [&tree, growth](call_path& one) { carry_over(tree, one, growth); });
  PMU_DETAIL_FOR_COUNTS (i, tree.size()) {
    old_share[i] = share[i];
    // A counter that has counted the library's instructions can count.
    const unsigned disproved = share[i] != 0 ? doubtful_event | doubtful_filter : 0;
    caveats[i] =
        (is_clock<Source> ? 0 : trial.task.row(call_path::moved)[i] & ~disproved) | lasting;
  }
  tree.catch_up = catch_up<Source>;
  tree.with_clock_stopped([&] {
    tree.running = tree.current;
    tree.is_counting = tree.has_counted = true;
    tree.record(timeline_record::resumed, *tree.scheduled);
  });
}

/// Open visits begin again.
inline void reset_path(const call_tree& tree, call_path& path) {
  const std::uint64_t* const clock =
      (path.is_task() ? path : path.task_above()).row(call_path::start);
  path.forget_visits();
  // Only the count of time has the bit.
  const auto restart = [&](std::uint64_t* start) {
    const bool had_waited = has_waited(clock[tree.time()] - start[tree.time()]);
    PMU_DETAIL_FOR_COUNTS (i, tree.size()) {
      start[i] = clock[i];
    }
    start[tree.time()] += had_waited ? waiting_bit : 0;
  };
  restart(path.row(call_path::start));
  if (path.is_task()) {
    PMU_DETAIL_FOR_COUNTS (i, tree.size()) {
      path.row(call_path::total)[i] -= clock[i];
    }
    for (visit_frame* open = path.frames; open != nullptr; open = open->outer) {
      restart(open->start());
      open->began = 0;
    }
  }
}

template <class Source>
void reset_profile(visits<Source>& tree) {
  change_each_path(tree, [&](call_path& one) {
    reset_path(tree, one);
    if (&one == tree.root) {
      tree.misuse = tree.merged = tree.shortage = status::ok;
      ++tree.resets;
      tree.forget_whole();
      if (tree.timeline != nullptr) {
        tree.timeline->clear();
        tree.record(timeline_record::resumed, *tree.scheduled);
      }
    }
  });
}

/// Its open visits end here, and count as far as they have come.
template <class Source>
void end_task(visits<Source>& tree, call_path& member) {
  for (bool has_more = true; has_more;) {
    has_more = false;
    tree.with_clock_stopped([&] {
      member.is_taken = false;
      if (member.tree != &tree || &caller_in(*member.home) == member.home) {
        return;
      }
      call_path& task = *member.home;
      call_path& open = caller_in(task);
      open.mark(flag(caveat::unfinished));
      ++open.calls;
      PMU_DETAIL_FOR_COUNTS (i, tree.size()) {
        open.row(call_path::total)[i] += task.frames != nullptr
                                             ? tree.row(call_tree::own_share)[i]
                                             : without_waiting_bit(task.row(call_path::start)[i] -
                                                                   open.row(call_path::start)[i]);
      }
      pop_visit(tree, task, timeline_record::dropped);
      has_more = true;
    });
  }
}

template <class Source>
void set_limit(visits<Source>& tree, call_path& region, time_limit given) {
  constexpr std::uint64_t never = std::uint64_t{1} << 62;
  const std::uint64_t limit =
      given.most < never ? (2 * (given.most + 1)) + (given.is_elapsed ? 1 : 0) : 0;
  tree.with_clock_stopped([&] { region.limit = limit; });
  change_each_path(
      tree, [&](call_path& one) { one.limit = one.home == region.home ? limit : one.limit; });
}

}  // namespace pmu::detail
