// Just enough bare-metal runtime for QEMU's 32-bit cores. The console is that of examples/virt.
#pragma once

#include <cstdint>

#include "virt/console.hpp"

/// The stack of `main`, and of the interrupts that it takes.
extern "C" char arm32_stack_begin[], arm32_stack_end[];

namespace arm32 {

/// The image defines this. It runs in Supervisor mode with interrupts masked, and QEMU exits with
/// 0 if it returns 0, and else with 1.
int main();

[[noreturn]] void exit(int status);

/// `frame` is the interrupted code's frame pointer: r11 in A32, and r7 in T32.
using interrupt_handler = void (*)(std::uintptr_t address, std::uintptr_t link,
                                   std::uintptr_t frame);

/// Runs `function`, while each PMU interrupt calls `handler`. QEMU's Cortex-R5F has no interrupt
/// controller, so this is for the Cortex-A7 and A15.
void run_with_pmu_interrupt(interrupt_handler handler, void (*function)());

}  // namespace arm32
