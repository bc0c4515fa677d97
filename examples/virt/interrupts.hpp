// The PMU's and the timer's interrupts, taken at Non-secure EL1 through the GICv3.
#pragma once

#include <cstdint>

/// The stack of a function that runs in another context, and of the interrupts that it takes.
extern "C" char virt_stack_begin[], virt_stack_end[];

namespace virt {

/// Runs `function` at Non-secure EL1. Meanwhile each PMU interrupt calls `handler` with the address
/// that it interrupted, and any other interrupt fails the image.
void run_with_pmu_interrupt(void (*handler)(std::uint64_t address), void (*function)());

/// The same, with the interrupted code's link register and frame pointer too.
void run_with_pmu_interrupt(void (*handler)(std::uint64_t address, std::uint64_t link,
                                            std::uint64_t frame),
                            void (*function)());

/// Runs `function` at Non-secure EL1, where the virtual timer's interrupt calls `handler`. That
/// interrupt has already ended at the GIC, so the handler may switch stacks.
void run_with_timer_interrupt(void (*handler)(), void (*function)());

}  // namespace virt
