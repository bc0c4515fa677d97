// The PMU's interrupt, taken at Non-secure EL1 through the GICv3.
#pragma once

#include <cstdint>

namespace virt {

/// Runs `function` at Non-secure EL1. Meanwhile each PMU interrupt calls `handler` with the address
/// that it interrupted, and any other interrupt fails the image.
void run_with_pmu_interrupt(void (*handler)(std::uint64_t address), void (*function)());

}  // namespace virt
