// The PMU of the TI AM62L's Cortex-A53 cores. It needs no Boost and no C library.
#pragma once

#include <cstdint>

#include <pmu/cores/cortex_a53.hpp>
#include <pmu/soc/detail/generated/debug1.hpp>
#include <pmu/soc/detail/generated/pmu1.hpp>

namespace pmu {
namespace detail {

template <class Block, std::uint64_t Base>
constexpr constant_t<Base> base_of(peripheral<Block, fixed_mmio<Base>>) {
  return {};
}

}  // namespace detail

namespace am62l {

/// Physical addresses, for `mmio`; `.value` is the number, to map them.
inline constexpr auto core0_pmu = detail::base_of(detail::am62l::generated::pmu0);
inline constexpr auto core1_pmu = detail::base_of(detail::am62l::generated::pmu1);
inline constexpr auto core0_debug = detail::base_of(detail::am62l::generated::debug0);
inline constexpr auto core1_debug = detail::base_of(detail::am62l::generated::debug1);

/// The GIC's INTID on each core. It is a level, and active high.
inline constexpr int overflow_interrupt = detail::am62l::generated::irq::pmu_overflow;

}  // namespace am62l
}  // namespace pmu
