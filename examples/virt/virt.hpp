// Just enough bare-metal runtime for QEMU's virt machine, shared by the examples and the tests.
#pragma once

#include "virt/console.hpp"
#include "virt/contexts.hpp"
#include "virt/interrupts.hpp"

namespace virt {

/// The image defines this. It runs at EL3 with the MMU off, interrupts masked and Secure counting
/// allowed, and its result is QEMU's exit status.
int main();

[[noreturn]] void exit(int status);

}  // namespace virt
