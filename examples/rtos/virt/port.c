// The kernel on a Cortex-A53 at EL1, with a GICv3. Its tick is the virtual timer.
#include "rtos/kernel/port.h"

#include <stdbool.h>

#include "a53.h"

extern const char port_vectors[];
void port_run_current_task(void);

char port_handler_stack[4096] __attribute__((aligned(16)));
static unsigned open_handlers;
static bool must_switch;

StackType_t* port_prepare_stack(StackType_t* end, TaskFunction_t code, void* argument) {
  struct saved_registers* const saved = (struct saved_registers*)end - 1;
  saved->x[0] = (StackType_t)argument;
  saved->x[29] = 0x2929292929292929;  // As FreeRTOS has it, so a backtrace must stop by itself.
  saved->x[30] = 0;
  saved->elr = (StackType_t)code;
  saved->spsr = 4;  // EL1 on SP_EL0, with interrupts unmasked.
  return (StackType_t*)saved;
}

void port_start(void) {
  __asm__ volatile("msr spsel, #1; mov sp, %0; msr spsel, #0"
                   :
                   : "r"(port_handler_stack + sizeof port_handler_stack));
  WRITE_REGISTER(vbar_el1, port_vectors);
  WRITE_REGISTER(cntv_tval_el0, timer_rate / configTICK_RATE_HZ);
  WRITE_REGISTER(cntv_ctl_el0, 1);
  port_run_current_task();
}

void port_yield(void) { __asm__ volatile("svc #0" : : : "memory"); }

void port_mask_interrupts(void) { __asm__ volatile("msr daifset, #2" : : : "memory"); }

void port_unmask_interrupts(void) { __asm__ volatile("msr daifclr, #2" : : : "memory"); }

void port_tick(void) {
  uint64_t due;
  READ_REGISTER(cntv_cval_el0, due);
  WRITE_REGISTER(cntv_cval_el0, due + timer_rate / configTICK_RATE_HZ);
  port_mask_interrupts();
  must_switch |= xTaskIncrementTick() != pdFALSE;
  port_unmask_interrupts();
}

/// Returns whether to switch tasks.
uint64_t port_interrupt(const struct saved_registers* interrupted) {
  enum { spurious = 1023 };
  uint64_t id;
  READ_REGISTER(icc_iar1_el1, id);
  if (id != spurious) {
    ++open_handlers;
    port_unmask_interrupts();
    board_interrupt(id, interrupted);
    port_mask_interrupts();
    --open_handlers;
    WRITE_REGISTER(icc_eoir1_el1, id);
  }
  const bool switches = must_switch && open_handlers == 0;
  must_switch &= !switches;
  return switches;
}
