// What EL2 keeps from its guests. Each call changes only its own fields, and ends with a barrier.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/base/status.hpp>
#include <pmu/cpu/detail/core_block.hpp>
#include <pmu/cpu/unit.hpp>

namespace pmu {

/// Gives the guest the first `count` event counters, and turns the rest on for EL2.
template <class Core, class Bus, class Number>
PMU_INLINE auto split_counters(const unit<Core, Bus>& cpu, [[maybe_unused]] Number count) {
  using namespace detail;
  using mdcr = regs::mdcr_el2_t;
  constexpr auto rest =
      mdcr::hpme(constant<1>) | if_present<Core, mdcr::hlp, is_aarch32<Bus> ? 0 : 1>();
  if constexpr (!accepted<either<reaching<Core, Bus, mdcr>,
                                 refusal<number_fault<Number>(~std::uint64_t{0})>>>) {
    return;
  } else if constexpr (kind_of_number<Number> == number_kind::constant) {
    if constexpr (accepted<setup_refusal<split_fault(profile_of<Core>, Number::value)>>) {
      cpu.modify(mdcr::hpmn(count), rest);
      cpu.synchronize();
    }
  } else {
    if (!fits<Core::counters>(count.value)) {
      return status::no_such_counter;
    }
    if (count.value == 0 && !Core::has(feature::hpmn0)) {
      return status::no_counter_for_guest;
    }
    cpu.modify(mdcr::hpmn(truncated(count.value)), rest);
    cpu.synchronize();
    return status::ok;
  }
}

enum class guest_traps { none, control_register, all };

/// Which of a guest's PMU accesses come to EL2. FEAT_FGT2 has traps of its own for PMZR_EL0 and the
/// snapshot registers, which this leaves; TPM never traps the latter.
template <class Core, class Bus>
PMU_INLINE void trap_to_el2(const unit<Core, Bus>& cpu, [[maybe_unused]] guest_traps which) {
  using mdcr = regs::mdcr_el2_t;
  if constexpr (detail::accepted<detail::reaching<Core, Bus, mdcr>>) {
    cpu.modify(mdcr::tpmcr(truncated(which != guest_traps::none)),
               mdcr::tpm(truncated(which == guest_traps::all)));
    cpu.synchronize();
  }
}

/// Stops the guest's counters at EL2, whatever their filters say. Before FEAT_PMUv3p5 the cycle
/// counter stops through PMCR_EL0.DP, which a guest can clear: call this on each entry to EL2.
template <class Core, class Bus>
PMU_INLINE void hide_hypervisor(const unit<Core, Bus>& cpu) {
  using namespace detail;
  using mdcr = regs::mdcr_el2_t;
  if constexpr (accepted<either<reaching<Core, Bus, mdcr>, needing<Core, feature_bit::p1>>>) {
    cpu.modify(mdcr::hpmd(constant<1>), if_present<Core, mdcr::hccd, 1>());
    if constexpr (!Core::has(feature::p5)) {
      cpu.modify(pmcr_of<Core>.dp(constant<1>));
    }
    cpu.synchronize();
  }
}

template <class Core, class Bus>
PMU_INLINE void allow_hypervisor_counting(const unit<Core, Bus>& cpu) {
  using namespace detail;
  using mdcr = regs::mdcr_el2_t;
  if constexpr (accepted<reaching<Core, Bus, mdcr>> && Core::has(feature::p1)) {
    cpu.modify(mdcr::hpmd(constant<0>), if_present<Core, mdcr::hccd, 0>());
    cpu.synchronize();
  }
}

}  // namespace pmu
