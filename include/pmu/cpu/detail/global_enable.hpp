// The global enables: PMCR_EL0.E, and MDCR_EL2.HPME for the counters that EL2 keeps.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/core_block.hpp>

namespace pmu::detail {

/// In AArch32 most modes of EL3 cannot reach them.
template <class Core, class Bus>
inline constexpr bool sees_el2_controls =
    (level_of<Bus> == 2 || (level_of<Bus> == 3 && !is_aarch32<Bus>)) && Core::has(feature::el2);

/// Those from MDCR_EL2.HPMN up. Below EL2 there are none to be seen.
template <class Core, class Bus>
std::uint64_t hypervisor_counters([[maybe_unused]] const peripheral<core_block<Core>, Bus>& cpu) {
  if constexpr (sees_el2_controls<Core, Bus>) {
    const unsigned guests = cpu.read(regs::mdcr_el2.hpmn);
    return guests == 0 && !Core::has(feature::hpmn0) ? 0 : ones(Core::counters) & ~ones(guests);
  } else {
    return 0;
  }
}

/// The counters whose global enable is on.
template <class Core, class Bus>
std::uint64_t globally_enabled(const peripheral<core_block<Core>, Bus>& cpu) {
  const std::uint64_t kept = hypervisor_counters(cpu);
  const std::uint64_t control = bits_of<regs::pmcr_el0_t>(cpu);
  std::uint64_t on = row<decltype(pmcr_of<Core>)::e>::from(control) != 0 ? ~kept : 0;
  if constexpr (sees_el2_controls<Core, Bus>) {
    on |= cpu.read(regs::mdcr_el2.hpme) != 0 ? kept : 0;
  }
  return on;
}

/// Writes only the enables that govern these counters.
template <class Core, class Bus>
void set_global_enables(const peripheral<core_block<Core>, Bus>& cpu, std::uint64_t counters,
                        bool on) {
  const std::uint64_t kept = hypervisor_counters(cpu);
  if constexpr (sees_el2_controls<Core, Bus>) {
    if ((counters & kept) != 0) {
      cpu.modify(mdcr_el2_of<Core>.hpme(truncated(on)));
    }
  }
  if ((counters & ~kept) != 0) {
    cpu.modify(pmcr_of<Core>.e(truncated(on)));
  }
}

/// Whether LP or HLP moves this event counter's overflow to bit 63. The hardware may have them
/// though the profile does not.
template <class Core, class Bus>
bool overflows_at_64_bits(const peripheral<core_block<Core>, Bus>& cpu,
                          [[maybe_unused]] std::uint64_t counter) {
  if constexpr (sees_el2_controls<Core, Bus>) {
    if ((hypervisor_counters(cpu) & counter) != 0) {
      return row<decltype(mdcr_el2_of<Core>)::hlp>::from(cpu.read(regs::mdcr_el2).bits()) != 0;
    }
  }
  return row<decltype(pmcr_of<Core>)::lp>::from(cpu.read(regs::pmcr_el0).bits()) != 0;
}

}  // namespace pmu::detail
