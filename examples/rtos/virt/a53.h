// Between the A53's port and its board.
#pragma once

#include <stdint.h>

#define READ_REGISTER(name, into) __asm__ volatile("mrs %0, " #name : "=r"(into))
#define WRITE_REGISTER(name, value) \
  __asm__ volatile("msr " #name ", %0; isb" : : "r"((uint64_t)(value)) : "memory")

struct saved_registers {
  uint64_t x[31], elr, spsr, padding;
};

enum { timer_rate = 62500000 };

/// For the board to call from the virtual timer's interrupt.
void port_tick(void);

/// The board defines this. Interrupts of a higher priority may come meanwhile.
void board_interrupt(uint64_t id, const struct saved_registers* interrupted);

/// For the sampler: the handlers' own stack.
extern char port_handler_stack[4096];
