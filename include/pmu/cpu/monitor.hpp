// What EL3 hides and traps. Each call changes only its own fields, and ends with a barrier.
#pragma once

#include <pmu/base/detail/compiler.hpp>
#include <pmu/cpu/detail/core_block.hpp>
#include <pmu/cpu/unit.hpp>

namespace pmu {

/// Whether the PMU accesses of lower levels come to EL3. That includes the separate traps of later
/// features: TPM never traps the snapshot registers.
template <class Core, class Bus>
PMU_INLINE void trap_to_el3(const unit<Core, Bus>& cpu, [[maybe_unused]] bool on) {
  using namespace detail;
  using mdcr = regs::mdcr_el3_t;
  if constexpr (accepted<reaching<Core, Bus, mdcr>>) {
    if constexpr (Core::has(feature::ss)) {
      cpu.modify(mdcr::tpm(truncated(on)), mdcr::enpm2(constant<1>), mdcr::enpmss(truncated(!on)));
    } else {
      cpu.modify(mdcr::tpm(truncated(on)), if_present<Core, mdcr::enpm2, 1>());
    }
    cpu.synchronize();
  }
}

/// Leaves it to the filters whether Secure state and EL3 are counted.
template <class Core, class Bus>
PMU_INLINE void allow_secure_counting(const unit<Core, Bus>& cpu) {
  using namespace detail;
  using mdcr = regs::mdcr_el3_t;
  if constexpr (accepted<reaching<Core, Bus, mdcr>>) {
    cpu.modify(mdcr::spme(constant<1>), if_present<Core, mdcr::sccd, 0>(),
               if_present<Core, mdcr::mccd, 0>(), if_present<Core, mdcr::mpmx, 0>());
    cpu.synchronize();
  }
}

/// Stops all counters in Secure state and at EL3. Before FEAT_PMUv3p5 the cycle counter stops only
/// while PMCR_EL0.DP is set, which Non-secure code can undo: use `enter_secure_world` as well.
template <class Core, class Bus>
PMU_INLINE void hide_secure_world(const unit<Core, Bus>& cpu) {
  using namespace detail;
  using mdcr = regs::mdcr_el3_t;
  if constexpr (accepted<reaching<Core, Bus, mdcr>>) {
    cpu.modify(mdcr::spme(constant<0>), if_present<Core, mdcr::sccd, 1>(),
               if_present<Core, mdcr::mccd, 1>(), if_present<Core, mdcr::mpmx, 0>());
    cpu.modify(regs::pmcr_el0.dp(constant<1>));
    cpu.synchronize();
  }
}

/// The Non-secure world's PMCR_EL0, kept while the Secure world runs.
using saved_control = value<regs::pmcr_el0_t>;

/// Call it first on entry from the Non-secure world: it forces PMCR_EL0.DP.
template <class Core, class Bus>
[[nodiscard]] PMU_INLINE saved_control enter_secure_world(const unit<Core, Bus>& cpu) {
  const saved_control theirs = cpu.read(regs::pmcr_el0);
  cpu.write(detail::without_resets(theirs).with(regs::pmcr_el0.dp(constant<1>)));
  cpu.synchronize();
  return theirs;
}

/// Call it last. It has no barrier, since the exception return is one.
template <class Core, class Bus>
PMU_INLINE void leave_secure_world(const unit<Core, Bus>& cpu, saved_control theirs) {
  cpu.write(detail::without_resets(theirs));
}

}  // namespace pmu
