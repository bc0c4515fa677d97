// The kernel on a Cortex-M3. It owns SysTick, and switches tasks in PendSV.
#include "rtos/kernel/port.h"

#include "mps2/mps2.h"
#include "rtos/board.h"

#define WORD_AT(address) (*(volatile uint32_t*)(address))
#define SYST_CSR WORD_AT(0xE000E010)
#define SYST_RVR WORD_AT(0xE000E014)
#define SYST_CVR WORD_AT(0xE000E018)
#define ICSR WORD_AT(0xE000ED04)
#define SHPR3 WORD_AT(0xE000ED20)

// The handler saves r4 to r11 below what the core has saved.
enum { saved_r0 = 8, saved_pc = 14, saved_xpsr = 15, saved_words = 16 };

StackType_t* port_prepare_stack(StackType_t* end, TaskFunction_t code, void* argument) {
  StackType_t* const saved = end - saved_words;
  saved[saved_r0] = (StackType_t)argument;
  saved[saved_pc] = (StackType_t)code & ~1U;
  saved[saved_xpsr] = 1U << 24;  // Thumb
  return saved;
}

void port_start(void) {
  SHPR3 = 0xFFFF0000;  // PendSV and SysTick get the lowest priority.
  SYST_CSR = 0;
  SYST_CVR = 0;
  SYST_RVR = board_clock_rate / configTICK_RATE_HZ - 1;
  SYST_CSR = 7;  // It counts the core's clock, and interrupts.
  __asm__ volatile("cpsie i; svc 0" : : : "memory");
}

void port_yield(void) {
  ICSR = 1U << 28;  // PENDSVSET
  __asm__ volatile("dsb; isb" : : : "memory");
}

void port_mask_interrupts(void) { __asm__ volatile("cpsid i" : : : "memory"); }

void port_unmask_interrupts(void) { __asm__ volatile("cpsie i" : : : "memory"); }

void systick_handler(void) {
  port_mask_interrupts();
  traceISR_ENTER();
  if (xTaskIncrementTick()) {
    traceISR_EXIT_TO_SCHEDULER();
    port_yield();
  } else {
    traceISR_EXIT();
  }
  port_unmask_interrupts();
}
