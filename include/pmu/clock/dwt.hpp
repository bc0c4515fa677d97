// The cycle counter of a Cortex-M's DWT, as a clock. Its count is never written.
#pragma once

#include <cstdint>

#include <pmu/clock/detail/cortex_m.hpp>

namespace pmu {
namespace detail::cortex_m {

[[gnu::error("The Cortex-M0, M0+, M1 and M23 have no cycle counter, so use pmu::systick.")]]
void refuse_small_cores();

class dwt_clock : public rising_clock<32>, public core_clock {
 public:
  /// It sets only the two enables, and the last user clears those that it found clear.
  PMU_INLINE static status start() {
    require_target();
#if defined(__ARM_ARCH_6M__) || defined(__ARM_ARCH_8M_BASE__)
    refuse_small_cores();
#endif
    return enable();
  }

  static void stop() {
    const std::uintptr_t mask = mask_interrupts();
    // A debugger that has come meanwhile needs both.
    if (--users == 0 && block.read(ctrl).bits() == own_control &&
        scs.read(demcr).bits() == own_demcr) {
      set_counter(had_counter);
      scs.modify(demcr.trcena(truncated(had_trace)));
    }
    restore_interrupts(mask);
  }

  PMU_INLINE static word read() { return block.read(generated::regs::dwt::cyccnt).bits(); }

 private:
  static constexpr auto block = generated::dwt;
  static constexpr auto ctrl = generated::regs::dwt::ctrl;
  static constexpr auto lar = generated::regs::dwt::lar;

  /// A Cortex-M7's may be locked, and then stays so.
  static void set_counter(bool runs) {
    if ((block.read(ctrl.cyccntena) != 0) != runs) {
      block.modify(ctrl.cyccntena(truncated(runs)));
    }
    if ((block.read(ctrl.cyccntena) != 0) != runs) {
      block.write(lar.key.unlock);
      block.modify(ctrl.cyccntena(truncated(runs)));
      block.write(lar.key.lock);
    }
  }

  /// Only the first user enables it, so that a later one cannot hide that it had been stopped.
  static status enable() {
    const std::uintptr_t mask = mask_interrupts();
    if (users++ == 0) {
      had_trace = scs.read(demcr.trcena) != 0;
      scs.modify(demcr.trcena(constant<1>));
      had_counter = block.read(ctrl.cyccntena) != 0;
      set_counter(true);
      own_demcr = scs.read(demcr).bits();
      own_control = block.read(ctrl).bits();
    }
    restore_interrupts(mask);
    if (block.read(ctrl.nocyccnt) != 0) {
      stop();
      return status::clock_stopped;
    }
    return status::ok;
  }

  static inline unsigned users = 0;
  static inline bool had_trace = false;
  static inline bool had_counter = false;
  static inline std::uint32_t own_control = 0;
  static inline std::uint32_t own_demcr = 0;
};

}  // namespace detail::cortex_m

inline constexpr detail::cortex_m::dwt_clock dwt{};

}  // namespace pmu
