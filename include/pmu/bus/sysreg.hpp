// The running core's system registers: MRS and MSR, or on 32-bit Arm MRC and MCR.
#pragma once

#include <pmu/base/detail/compiler.hpp>
#include <pmu/bus/detail/system_instructions.hpp>
#include <pmu/register/detail/checked_bus.hpp>

namespace pmu {

template <unsigned Level>
struct sysreg_bus : detail::system_instructions {
  using traits = detail::system_traits<Level>;
};

template <unsigned Level>
inline constexpr bool detail::is_own_bus<sysreg_bus<Level>> = true;

/// `Level` is the level that the calling code runs at.
template <unsigned Level>
PMU_INLINE_TAGS constexpr sysreg_bus<Level> sysreg(exception_level<Level>) {
  return {};
}

}  // namespace pmu
