// Which exception a Cortex-M is handling.
#pragma once

#include <pmu/base/detail/compiler.hpp>

namespace pmu::detail {

/// From IPSR, since not every core has a copy in ICSR. It is 0 in thread mode, and on other cores.
PMU_INLINE unsigned exception_number() {
  unsigned number = 0;
#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
  __asm__ volatile("mrs %0, ipsr" : "=r"(number));
#endif
  return number;
}

PMU_INLINE bool is_in_systick() { return exception_number() == 15; }

}  // namespace pmu::detail
