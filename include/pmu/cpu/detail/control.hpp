// Safe changes to the control registers, whose fields come and go with features.
#pragma once

#include <cstdint>

#include <pmu/cpu/core.hpp>

namespace pmu::detail {

/// Sets a field to a constant if the core has it, and otherwise names nothing.
template <class Core, const auto& Field, std::uint64_t Value>
PMU_INLINE constexpr auto if_present() {
  if constexpr (profile_of<Core>.has(row<Field>::facts.needs)) {
    return Field(constant<Value>);
  } else {
    return whole<typename row<Field>::target>{};
  }
}

/// A saved PMCR_EL0 with P or C set would zero counters when it is put back.
PMU_INLINE constexpr value<regs::pmcr_el0_t> without_resets(value<regs::pmcr_el0_t> saved) {
  return saved.with(regs::pmcr_el0.p(constant<0>), regs::pmcr_el0.c(constant<0>));
}

}  // namespace pmu::detail
