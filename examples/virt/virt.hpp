// Just enough bare-metal runtime for QEMU's virt machine, shared by the examples and the tests.
#pragma once

#include "virt/console.hpp"
#include "virt/contexts.hpp"
#include "virt/interrupts.hpp"
#include "virt/scheduler.hpp"

namespace virt {

/// The image defines this. It runs at EL3 with the MMU off, interrupts masked and Secure counting
/// allowed, and its result is QEMU's exit status.
int main();

/// 0 or 1.
unsigned core();

/// Calls `function` at EL3 on each core, and waits for both. It needs QEMU's option `-smp 2`.
void run_on_both_cores(void (*function)());

[[noreturn]] void exit(int status);

}  // namespace virt
