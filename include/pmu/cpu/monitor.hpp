// What EL3 hides and traps. Each call on a unit changes only its own fields, and ends with a
// barrier. Each also has a pure form, from a core and a register's old value to its new one, for a
// monitor such as TF-A that reloads the register from a saved context.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/cpu/detail/core_block.hpp>
#include <pmu/cpu/unit.hpp>

namespace pmu {
namespace detail {

/// TPM never traps the snapshot registers, and later features have traps of their own.
template <class Core>
PMU_INLINE constexpr auto monitor_traps(bool on) {
  using mdcr = regs::mdcr_el3_t;
  if constexpr (Core::has(feature::ss)) {
    return mdcr::tpm(truncated(on)) | mdcr::enpm2(constant<1>) | mdcr::enpmss(truncated(!on));
  } else {
    return mdcr::tpm(truncated(on)) | if_present<Core, mdcr::enpm2, 1>();
  }
}

template <class Core, std::uint64_t Allowed>
PMU_INLINE constexpr auto secure_counting() {
  using mdcr = regs::mdcr_el3_t;
  return mdcr::spme(constant<Allowed>) | if_present<Core, mdcr::sccd, 1 - Allowed>() |
         if_present<Core, mdcr::mccd, 1 - Allowed>() | if_present<Core, mdcr::mpmx, 0>();
}

template <class Core, class Fields>
constexpr std::uint64_t changed_mdcr_el3(std::uint64_t old, Fields fields) {
  require<needing<Core, regs::mdcr_el3_t::Layout::needs>>();
  return value{regs::mdcr_el3, old}.with(fields).bits();
}

}  // namespace detail

/// Whether the PMU accesses of lower levels come to EL3.
template <class Core, class Bus>
PMU_INLINE void trap_to_el3(const unit<Core, Bus>& cpu, [[maybe_unused]] bool on) {
  if constexpr (detail::accepted<detail::reaching<Core, Bus, regs::mdcr_el3_t>>) {
    cpu.modify(detail::monitor_traps<Core>(on));
    cpu.synchronize();
  }
}

template <unsigned Model, std::uint64_t Features, unsigned Counters>
[[nodiscard]] constexpr std::uint64_t trap_to_el3(core<Model, Features, Counters> cpu,
                                                  std::uint64_t mdcr_el3, bool on) {
  return detail::changed_mdcr_el3<decltype(cpu)>(mdcr_el3,
                                                 detail::monitor_traps<decltype(cpu)>(on));
}

/// Leaves it to the filters whether Secure state and EL3 are counted.
template <class Core, class Bus>
PMU_INLINE void allow_secure_counting(const unit<Core, Bus>& cpu) {
  if constexpr (detail::accepted<detail::reaching<Core, Bus, regs::mdcr_el3_t>>) {
    cpu.modify(detail::secure_counting<Core, 1>());
    cpu.synchronize();
  }
}

template <unsigned Model, std::uint64_t Features, unsigned Counters>
[[nodiscard]] constexpr std::uint64_t allow_secure_counting(core<Model, Features, Counters> cpu,
                                                            std::uint64_t mdcr_el3) {
  return detail::changed_mdcr_el3<decltype(cpu)>(mdcr_el3,
                                                 detail::secure_counting<decltype(cpu), 1>());
}

/// Stops all counters in Secure state and at EL3. Before FEAT_PMUv3p5 the cycle counter stops only
/// while PMCR_EL0.DP is set, which Non-secure code can undo: use `enter_secure_world` as well.
template <class Core, class Bus>
PMU_INLINE void hide_secure_world(const unit<Core, Bus>& cpu) {
  if constexpr (detail::accepted<detail::reaching<Core, Bus, regs::mdcr_el3_t>>) {
    cpu.modify(detail::secure_counting<Core, 0>());
    cpu.modify(regs::pmcr_el0.dp(constant<1>));
    cpu.synchronize();
  }
}

/// This form leaves PMCR_EL0.DP to `enter_secure_world`.
template <unsigned Model, std::uint64_t Features, unsigned Counters>
[[nodiscard]] constexpr std::uint64_t hide_secure_world(core<Model, Features, Counters> cpu,
                                                        std::uint64_t mdcr_el3) {
  return detail::changed_mdcr_el3<decltype(cpu)>(mdcr_el3,
                                                 detail::secure_counting<decltype(cpu), 0>());
}

/// The Non-secure world's PMCR_EL0, kept while the Secure world runs.
using saved_control = value<regs::pmcr_el0_t>;

/// The PMCR_EL0 to run the Secure world with.
template <unsigned Model, std::uint64_t Features, unsigned Counters>
[[nodiscard]] PMU_INLINE constexpr std::uint64_t enter_secure_world(core<Model, Features, Counters>,
                                                                    std::uint64_t pmcr_el0) {
  return detail::without_resets(saved_control{regs::pmcr_el0, pmcr_el0})
      .with(regs::pmcr_el0.dp(constant<1>))
      .bits();
}

/// Call it first on entry from the Non-secure world: it forces PMCR_EL0.DP.
template <class Core, class Bus>
[[nodiscard]] PMU_INLINE saved_control enter_secure_world(const unit<Core, Bus>& cpu) {
  const saved_control theirs = cpu.read(regs::pmcr_el0);
  cpu.write(saved_control{regs::pmcr_el0, enter_secure_world(Core{}, theirs.bits())});
  cpu.synchronize();
  return theirs;
}

/// Call it last. It has no barrier, since the exception return is one.
template <class Core, class Bus>
PMU_INLINE void leave_secure_world(const unit<Core, Bus>& cpu, saved_control theirs) {
  cpu.write(detail::without_resets(theirs));
}

}  // namespace pmu
