// Entering and leaving regions, and switching tasks, in every case that the fast path leaves.
//
// Each task has a clock for each count: the counter, less all that the library has spent and that
// other tasks have counted. The code here stops that clock, and reads the counters again at its
// end, so its own length does not matter.
#pragma once

#include <cstdint>

#include <pmu/profile/detail/bookkeeping.hpp>
#include <pmu/source/source.hpp>

namespace pmu::detail {

/// How far the fast path has come: whether the row `now` has the clock, and all was well.
enum class progress { none, read, checked };

/// A call tree with its source of counts. The members that take a `mask` are called with
/// interrupts masked, and restore them.
template <class Source>
struct visits : call_tree {
  using counters_type = free_running<Source>;
  static constexpr bool has_threads = counters_type::has_threads;

  counters_type counters;

  constexpr explicit visits(const Source& source) : counters{source} {}

  [[gnu::noinline]] void bind(const tree_shape& own, std::uint64_t* own_words, call_path& top,
                              std::uint64_t* top_words) {
    const std::uint64_t mask = counters.mask_interrupts();
    if (shape == nullptr) {
      shape = &own;
      counts = own.plan.size;
      words = own_words;
      root = current = &top;
      top.kind = call_path::task;
      top.words = top_words;
      attach(top, nullptr);
    }
    counters.restore_interrupts(mask);
  }

  [[gnu::noinline]] void enter(visit_frame& visit, call_path& region, std::uint64_t* region_words,
                               std::uint64_t mask, progress made) {
    visit.own = nullptr;
    visit.tree = this;
    if (!stop_clock(made, mask)) {
      return;
    }
    if (!owns(region)) {
      (has_threads ? region : *region.home).note_misuse(status::other_profiler);
      if constexpr (has_threads) {
        note_foreign_region(*this, region.name);
      }
    } else if (is_counting || region.kind == call_path::trial) {
      open_visit(*this, *running, visit, region, region_words);
    } else {
      note_uncounted(region, region_words);
    }
    restart_clock(entry_tail, mask);
  }

  [[gnu::noinline]] void leave(visit_frame& visit, std::uint64_t mask, progress made) {
    if (stop_clock(made, mask)) {
      close_visit(*this, visit);
      restart_clock(exit_tail, mask);
    } else {
      lose_visit();
    }
  }

  [[gnu::noinline]] void switch_to(call_path& task, std::uint64_t* task_words) {
    with_clock_stopped([&] {
      const bool is_ours = owns(task);
      if (is_ours && task.tree == nullptr) {
        adopt(task, task_words, *root);
      }
      call_path* const next = is_ours && task.home->parent != nullptr ? task.home : root;
      if (next == root) {
        lacks_paths = lacks_paths || is_ours;
        task.note_misuse(is_ours ? status::too_few_paths : status::other_profiler);
      }
      const bool is_stopped = has_counted && !is_counting && !has_threads;
      next->calls += next != current && !is_stopped ? 1U : 0U;
      current = next;
      running = is_counting ? next : running;
    });
  }

  /// Keep each `change` short, since interrupts are masked. Another core's is not made.
  template <class Change>
  void with_clock_stopped(Change change) {
    std::uint64_t mask;  // Set by `pause`.
    if (pause(mask)) {
      change();
      restart_clock(no_tail, mask);
    }
  }

 private:
  static constexpr row_name no_tail = rows;

  [[gnu::noinline]] bool pause(std::uint64_t& mask) {
    mask = counters.mask_interrupts();
    return stop_clock(progress::none, mask);
  }

  /// Checks the counters too. What is wrong with them is wrong for all that is open. On another
  /// core it only restores interrupts, and returns false.
  [[gnu::noinline]] bool stop_clock(progress made, std::uint64_t mask) {
    if (running == nullptr) {
      return true;
    }
    if (!has_threads && !counters.serves_caller()) {
      misuse = status::other_profiler;
      counters.restore_interrupts(mask);
      return false;
    }
    call_path& task = *running;
    std::uint64_t* const clock = task.row(call_path::start);
    const std::uint64_t* const offsets = row(excluded);
    made = counters.is_as_planned() ? made : progress::none;
    if (made == progress::none) {
      counters.read(clock);
    }
    task.innermost = open_path != &closed ? open_path : task.innermost;
    if (__atomic_load_n(&has_lost_visit, __ATOMIC_RELAXED)) {  // Its frame may be gone.
      __atomic_store_n(&has_lost_visit, false, __ATOMIC_RELAXED);
      task.frames = nullptr;
      mark_open(task, flag(caveat::out_of_order));
      task.innermost = &task;
    }
    const std::uint64_t* const read = row(now);
    const unsigned size = counts;
    for (unsigned i = 0; i < size && made != progress::none; ++i) {
      clock[i] = read[i] + offsets[i];
    }
    if (made != progress::checked) {
      expected_state = counters.inspect(clock, [&](unsigned i, unsigned found) {
        task.mark(found, 1U << i);
        mark_open(task, found, 1U << i);
      });
    }
    for (unsigned i = 0; i < size; ++i) {
      clock[i] -= offsets[i];
    }
    return true;
  }

  [[gnu::noinline]] void restart_clock(row_name tail, std::uint64_t mask) {
    open_path = nullptr;
    if (running != nullptr) {
      const bool is_fast = counters.is_as_planned() && running->frames == nullptr;
      open_path = is_fast ? running->innermost : &closed;
      std::uint64_t* const offsets = row(excluded);
      const std::uint64_t* const clock = running->row(call_path::start);
      for (unsigned i = 0; i < counts; ++i) {
        offsets[i] = (tail != no_tail ? row(tail)[i] : 0) - clock[i];
      }
      std::uint64_t* const read = row(now);
      counters.read(read);
      for (unsigned i = 0; i < counts; ++i) {
        offsets[i] += read[i];
      }
    }
    counters.restore_interrupts(mask);
  }

  bool owns(call_path& region) {
    if constexpr (has_threads) {
      return counters.own(region.owner, [&] { region.forget_profile(); });
    } else {
      return region.tree == nullptr || region.tree == this;
    }
  }

  /// The region joins the tree all the same, so that a report shows its mark. A thread chooses its
  /// own visits, but a core's handlers and other tasks run on after `stop`.
  void note_uncounted(call_path& region, std::uint64_t* region_words) {
    if (region.home == nullptr) {
      adopt(region, region_words, *root);
    }
    if (has_counted && !has_threads) {
      region.home->mark(flag(caveat::unfinished));
    } else {
      region.home->note_misuse(status::profiler_not_started);
    }
  }
};

}  // namespace pmu::detail
