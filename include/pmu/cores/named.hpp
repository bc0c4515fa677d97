// Any PMUv3: the named cores, and the bare architecture from which to describe another.
#pragma once

#include <pmu/bus/mmio.hpp>
#include <pmu/bus/sysreg.hpp>
#include <pmu/cpu/core.hpp>
#include <pmu/cpu/snapshot.hpp>
#include <pmu/cpu/threshold.hpp>
#include <pmu/cpu/unit.hpp>

namespace pmu {

inline constexpr detail::named_core<detail::generated::core::cortex_a55> cortex_a55{};
inline constexpr detail::named_core<detail::generated::core::cortex_a72> cortex_a72{};
inline constexpr detail::named_core<detail::generated::core::cortex_a76> cortex_a76{};
inline constexpr detail::named_core<detail::generated::core::neoverse_n1> neoverse_n1{};

/// It takes any common event; only PMCEID says which of them a given core implements.
inline constexpr core<detail::generated::core_bit::common,
                      detail::feature_bit::el2 | detail::feature_bit::el3, 6>
    pmuv3{};

}  // namespace pmu
