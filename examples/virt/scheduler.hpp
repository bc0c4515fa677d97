// A small preemptive scheduler: two tasks on each core take turns, at every tick of a timer.
#pragma once

namespace virt {

struct schedule {
  void (*tasks[2])();
  void (*on_tick)();                 ///< In the timer's interrupt, on the interrupted task's stack.
  void (*on_switch)(unsigned next);  ///< Just before `tasks[next]` runs, with interrupts masked.
  unsigned slice = 1000;             ///< In timer counts, each of which is 16 instructions.
};

/// Runs the tasks at Non-secure EL1 on this core, until both have returned.
void run_tasks(const schedule& given);

}  // namespace virt
