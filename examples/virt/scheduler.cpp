#include <cstdint>

#include "virt/registers.hpp"
#include "virt/virt.hpp"

extern "C" void virt_switch_stacks(void** from, void* to);

namespace virt {
namespace {

constexpr unsigned stack_words = 1024;
constexpr unsigned frame_words = 14;  // As in switch_stacks.S, whose second is the return address.

struct task {
  alignas(16) std::uintptr_t stack[stack_words];
  void* stack_pointer;
  bool finished;
};

struct scheduler {
  const schedule* given;
  task tasks[2];
  unsigned running;
  void* caller;
} schedulers[2];

void start_slice(const scheduler& own) {
  at_el1.unsynchronized().write(cntv_tval_el0.timervalue(pmu::truncated(own.given->slice)));
  at_el1.write(cntv_ctl_el0.enable(1_c));
}

void switch_to(scheduler& own, unsigned next, void** from) {
  own.running = next;
  own.given->on_switch(next);
  start_slice(own);
  virt_switch_stacks(from, own.tasks[next].stack_pointer);
}

void tick() {
  scheduler& own = schedulers[core()];
  own.given->on_tick();
  if (own.tasks[1 - own.running].finished) {
    start_slice(own);
  } else {
    switch_to(own, 1 - own.running, &own.tasks[own.running].stack_pointer);
  }
}

void run_one_task() {
  scheduler& own = schedulers[core()];
  const unsigned self = own.running;
  at_el1.execute(unmask_irq);
  own.given->tasks[self]();
  at_el1.execute(mask_irq);
  own.tasks[self].finished = true;
  if (own.tasks[1 - self].finished) {
    virt_switch_stacks(&own.tasks[self].stack_pointer, own.caller);
  } else {
    switch_to(own, 1 - self, &own.tasks[self].stack_pointer);
  }
}

}  // namespace

void run_tasks(const schedule& given) {
  schedulers[core()].given = &given;
  for (task& one : schedulers[core()].tasks) {
    std::uintptr_t* const frame = &one.stack[stack_words - frame_words];
    frame[1] = reinterpret_cast<std::uintptr_t>(run_one_task);
    one.stack_pointer = frame;
    one.finished = false;
  }
  run_with_timer_interrupt(tick, [] {
    scheduler& own = schedulers[core()];
    at_el1.execute(mask_irq);
    switch_to(own, 0, &own.caller);
    at_el1.write(cntv_ctl_el0.enable(0_c));
  });
}

}  // namespace virt
