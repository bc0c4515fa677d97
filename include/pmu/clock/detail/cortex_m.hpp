// What the two clocks of a Cortex-M share.
#pragma once

#include <cstdint>

#include <pmu/clock/detail/clock_source.hpp>
#include <pmu/clock/detail/generated.hpp>

namespace pmu::detail::cortex_m {

using generated::scs;
using namespace generated::regs::scs;

// An attribute rather than a static_assert, so that an editor on the host can still check firmware.
[[gnu::error("SysTick and the DWT exist only on a Cortex-M: here use pmu::clock<Bits>(read).")]]
void refuse_other_targets();

struct core_clock {
  /// Enough for SysTick's reference clock, at 32 kHz on a fast core.
  static constexpr std::uint32_t patience = 1U << 14;
  static constexpr bool is_quick = true;
  static constexpr bool can_mask = true;

#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
  PMU_INLINE static std::uintptr_t mask_interrupts() { return exclusion::mask_interrupts(); }
  PMU_INLINE static void restore_interrupts(std::uintptr_t old) {
    exclusion::restore_interrupts(old);
  }
#else
  PMU_INLINE static std::uintptr_t mask_interrupts() { return 0; }
  PMU_INLINE static void restore_interrupts(std::uintptr_t) {}
#endif

  PMU_INLINE static void require_target() {
    if constexpr (!is_cortex_m) {
      refuse_other_targets();
    }
  }
};

}  // namespace pmu::detail::cortex_m
