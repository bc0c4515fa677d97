// The PMU's registers as one core has them.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/core.hpp>
#include <pmu/detail/setup_refusal.hpp>
#include <pmu/regs.hpp>

namespace pmu::detail {

template <class Core>
struct core_block {
  using Registers = regs::Block;

  template <class Fields, class Layout = typename Fields::target::Layout>
  static constexpr bool counters_exist =
      Layout::element < static_cast<int>(Core::counters) &&
      (Fields::fixed & masks<Layout>.per_element) <= ones(Core::counters);

  template <class Fields>
  static constexpr std::uint64_t missing =
      (Fields::needs | Fields::target::Layout::needs) & ~profile_of<Core>.features;

  template <class Fields>
  using Refusal = std::conditional_t<counters_exist<Fields>, feature_refusal<missing<Fields>>,
                                     setup_refusal<setup_fault::no_such_counter>>;
};

}  // namespace pmu::detail
