// The PMU of the TI AM62L's Cortex-A53 cores. It needs no Boost and no C library.
#pragma once

#include <cstdint>

#include <pmu/cores/cortex_a53.hpp>
#include <pmu/soc/detail/generated/constants.hpp>

namespace pmu::am62l {

/// Physical addresses, for `mmio`; `.value` is the number, to map them.
inline constexpr constant_t<detail::am62l::generated::constants::core0_pmu> core0_pmu{};
inline constexpr constant_t<detail::am62l::generated::constants::core1_pmu> core1_pmu{};
inline constexpr constant_t<detail::am62l::generated::constants::core0_debug> core0_debug{};
inline constexpr constant_t<detail::am62l::generated::constants::core1_debug> core1_debug{};

/// The GIC's INTID on each core. It is a level, and active high.
inline constexpr int overflow_interrupt = detail::am62l::generated::constants::overflow_interrupt;

}  // namespace pmu::am62l
