// What the hooks of <pmu/freertos.h> do.
#pragma once

#include <cstdint>

#include <pmu/base/detail/exception.hpp>
#include <pmu/c/detail/calls.hpp>

namespace pmu::detail {

template <class Tree>
using systick_calls = decltype(declval<Tree&>().counters.clock.hand_over());

template <class Calls>
class kernel_hooks {
 public:
  static void task_created(const void* handle, const char* name) {
    note_critical_section(true);
    if (pmu_task* const row = Calls::begin_task(name); row != nullptr) {
      *find(nullptr) = {handle, row};
    }
    note_critical_section(false);
  }

  static void task_deleted(const void* handle) {
    entry& found = *find(handle);
    note_critical_section(true);
    Calls::end_task(found.row);
    note_critical_section(false);
    found = {};
  }

  /// The kernel calls it first just before its port programs the tick, and later also when it has
  /// chosen the same task again.
  static void task_runs(const void* handle, const void* stack, const void* end_of_stack) {
    if (is_cortex_m && all.is_in_tick) {  // The port has not said that its handler ended.
      leave_tick();
    }
    if (handle == all.running) {
      return;
    }
    // A sample that comes between these finds no stack, and not a mixture of two.
    store_shared<const void*>(all.stack.end, nullptr);
    store_shared(all.stack.begin, stack);
    store_shared(all.stack.end, end_of_stack);
    pmu_task* const row = find(handle)->row;
    if (row == nullptr) {  // A reset has perhaps forgotten it.
      Calls::state().shortage = status::too_few_tasks;
    }
    Calls::switch_to(row);
    if constexpr (counts_systick) {
      if (all.running == nullptr) {
        Calls::state().counters.clock.hand_over();
      }
    }
    all.running = handle;
  }

  static pmu_stack stack() { return {load_shared(all.stack.begin), load_shared(all.stack.end)}; }

  /// The kernel repeats in a task each tick that came while it was suspended. If the handler has
  /// entered a row, the clock has been told already.
  static void tick() {
    if constexpr (counts_systick) {
      if (is_in_systick()) {
        all.owns_systick = true;
        if (!all.is_in_tick) {
          Calls::state().counters.clock.handle_interrupt();
        }
      }
    }
  }

  // Any handler that ends in portYIELD_FROM_ISR reports an end without a beginning, and so may the
  // application's tick hook. Only SysTick's own pair can be trusted.

  static void handler_begins() {
    if (is_in_systick() && !all.is_in_tick) {
      all.is_in_tick = true;
      Calls::enter_interrupt(&all.visit, reinterpret_cast<pmu_region*>(&tick_row));
    }
  }

  static void handler_ends() {
    if (is_in_systick() && all.is_in_tick && !all.is_in_kernel) {
      leave_tick();
    }
  }

  static void kernel_ticks(bool is_inside) { all.is_in_kernel = is_inside; }

  /// Tickless idle stops and reloads SysTick, and nothing shows how much time that has lost.
  static void slept() {
    if (counts_systick && all.owns_systick && Calls::state().is_counting) {
      Calls::state().misuse = status::counter_disturbed;
    }
  }

 private:
  static constexpr bool counts_systick = offers_calls<systick_calls, typename Calls::tree>;

  /// Kept here, so that a task's number and its local storage stay the application's.
  struct entry {
    const void* handle;
    pmu_task* row;
  };

  struct state {
    const void* running;
    pmu_stack stack;
    bool is_in_tick;
    bool is_in_kernel;
    bool owns_systick;
    pmu_visit visit;
    entry tasks[Calls::most_tasks + 1];  ///< The last stays empty, for tasks that have no row.
  };

  static entry* find(const void* handle) {
    entry* one = all.tasks;
    while (one != all.tasks + Calls::most_tasks && one->handle != handle) {
      ++one;
    }
    return one;
  }

  /// The hooks' own work can make a tick late, which is no sign that one was lost.
  static void note_critical_section([[maybe_unused]] bool is_inside) {
    if constexpr (counts_systick) {
      Calls::state().counters.clock.note_kernel(is_inside);
    }
  }

  static void leave_tick() {
    all.is_in_tick = false;
    pmu_detail_leave(&all.visit);
  }

  static inline state all;
  static inline typename Calls::path tick_row{"SysTick", call_path::region};
};

}  // namespace pmu::detail
