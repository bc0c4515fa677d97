// Entering and leaving regions, and switching tasks, in every case that the fast path leaves.
#pragma once

#include <cstdint>

#include <pmu/call_tree/detail/bookkeeping.hpp>
#include <pmu/profile/detail/task_clock.hpp>

namespace pmu::detail {

/// A call tree with its source of counts. The members that take a `mask` are called with
/// interrupts masked, and restore them.
template <class Source>
struct visits : task_clock<Source> {
  using task_clock<Source>::task_clock;
  using task_clock<Source>::counters;
  using mask_type = decltype(declval<free_running<Source>&>().mask_interrupts());

  static constexpr bool has_threads = free_running<Source>::has_threads;

  [[gnu::noinline]] void bind(const tree_shape& own, call_path& top) {
    call_tree& tree = *this;
    const mask_type mask = counters.mask_interrupts();
    if (tree.shape == nullptr) {
      tree.shape = &own;
      tree.counts = own.plan.size;
      tree.root = tree.current = tree.scheduled = &top;
      top.kind = call_path::task;
      tree.attach(top, nullptr);
    }
    counters.restore_interrupts(mask);
  }

  [[gnu::noinline]] void enter(visit_frame& visit, call_path& region, mask_type mask,
                               progress made) {
    call_tree& tree = *this;
    visit.own = nullptr;
    visit.tree = this;
    if (!stop_clock(made, mask)) {
      return;
    }
    if (!owns(region)) {
      (has_threads ? region : *region.home).note_misuse(status::other_profiler);
      if constexpr (has_threads) {
        note_foreign_region(tree, region.name);
      }
    } else if (region.is_handler) {
      tree.interrupt(tree, visit, &region);
    } else if (tree.is_counting || region.kind == call_path::trial) {
      open_visit(tree, *tree.running, visit, region);
    } else {
      note_uncounted(region);
    }
    restart_clock(tree.row(call_tree::entry_tail), mask);
  }

  [[gnu::noinline]] void leave(visit_frame& visit, mask_type mask, progress made) {
    if (stop_clock(made, mask)) {
      if (!is_clock<Source> || visit.own != nullptr) {
        close_visit(*this, visit);
        this->note_exit(*visit.own);
      }
      restart_clock(this->row(call_tree::exit_tail), mask);
    } else {
      this->lose_visit();
    }
  }

  /// With null, a task that has no row runs, as the root.
  [[gnu::noinline]] void switch_to(call_path* task) {
    with_clock_stopped([&] {
      call_tree& tree = *this;
      call_path& next = task != nullptr ? home_of(*task) : *tree.root;
      call_path& last = *tree.scheduled;
      if (tree.is_counting && (&next == &last || &next == tree.root)) {
        mark_open(next, flag(caveat::unconfirmed));  // Several threads may share this task.
      }
      if (&next != &last) {
        next.calls += tree.has_counted && !tree.is_counting && !has_threads ? 0U : 1U;
        begin_waiting(tree, last);
        tree.record(timeline_record::switched, last);
        tree.scheduled = &next;
        tree.current = tree.current == &last ? &next : tree.current;
        tree.running = tree.is_counting ? tree.current : tree.running;
      }
    });
  }

  /// Keep each `change` short, since interrupts are masked. Another core's is not made.
  template <class Change>
  void with_clock_stopped(Change change) {
    mask_type mask;  // Set by `pause`.
    if (pause(mask) || is_cortex_m) {
      change();
      resume(mask);
    }
  }

  bool owns(call_path& region) {
    if constexpr (has_threads) {
      return counters.own(region.lease.owner, [&] { region.forget_profile(); });
    } else {
      return region.tree == nullptr || region.tree == this;
    }
  }

  /// The root, for a task that can have no row.
  call_path& home_of(call_path& task) {
    call_tree& tree = *this;
    const bool is_ours = owns(task);
    if (is_ours && task.tree == nullptr) {
      tree.adopt(task, *tree.root);
    }
    if (is_ours && (!is_linux_program || task.home->parent != nullptr)) {
      return *task.home;
    }
    tree.shortage = is_ours ? status::too_few_paths : tree.shortage;
    task.note_misuse(is_ours ? status::too_few_paths : status::other_profiler);
    return *tree.root;
  }

 private:
  [[gnu::noinline]] bool pause(mask_type& mask) {
    mask = counters.mask_interrupts();
    return stop_clock(progress::none, mask);
  }

  [[gnu::noinline]] void resume(mask_type mask) {
    restart_clock(this->row(call_tree::no_tail), mask);
  }

  /// On another core it only restores interrupts, and returns false.
  PMU_INLINE bool stop_clock(progress made, mask_type mask) {
    return stop_clock_here(made, mask) || is_cortex_m;
  }

  [[gnu::noinline]] bool stop_clock_here(progress made, mask_type mask) {
    call_tree& tree = *this;
    if (tree.running == nullptr) {
      return true;
    }
    if (!has_threads && !counters.serves_caller()) {
      tree.misuse = status::other_profiler;
      counters.restore_interrupts(mask);
      return false;
    }
    call_path& task = *tree.running;
    this->stop_clock_of(task, made);
    if (!is_cortex_m && load_shared(tree.has_lost_visit)) {  // Its frame may be gone.
      store_shared(tree.has_lost_visit, false);
      task.frames = nullptr;
      mark_open(task, flag(caveat::out_of_order));
      task.innermost = &task;
    }
    return true;
  }

  [[gnu::noinline]] void restart_clock(const std::uint64_t* tail, mask_type mask) {
    this->restart_clock_of(this->running, tail);
    counters.restore_interrupts(mask);
  }

  /// The region joins the tree all the same, so that a report shows its mark. A thread chooses its
  /// own visits, but a core's handlers and other tasks run on after `stop`.
  void note_uncounted(call_path& region) {
    if (region.home == nullptr) {
      this->adopt(region, *this->root);
    }
    if (this->has_counted && !has_threads) {
      region.home->mark(flag(caveat::unfinished));
    } else {
      region.home->note_misuse(status::profiler_not_started);
    }
  }
};

}  // namespace pmu::detail
