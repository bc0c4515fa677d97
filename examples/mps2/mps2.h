// Just enough bare-metal runtime for QEMU's MPS2 board, for C and C++. C++ can also print with
// virt/console.hpp.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/// The image defines this. It runs in thread mode with interrupts unmasked, and QEMU exits with
/// its result.
int run(void);

/// The image may define these. Any other exception makes QEMU exit with 99.
void svc_handler(void);
void pendsv_handler(void);
void systick_handler(void);
void timer0_handler(void);  ///< Interrupt 8.
void timer1_handler(void);  ///< Interrupt 9.

/// Writes to UART0, which is QEMU's standard output.
void mps2_put(char c);

__attribute__((noreturn)) void mps2_exit(int status);

/// The stack of `run` and of the handlers.
extern char mps2_stack_begin[], mps2_stack_end[];

#ifdef __cplusplus
}
#endif
