// A 64-bit count from two 32-bit counters: the odd one counts the wraps of the even one.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/counters/detail/taking.hpp>
#include <pmu/cpu/unit.hpp>

namespace pmu {
namespace detail {

template <class Core, class Counter>
constexpr setup_fault pair_fault() {
  constexpr counter_choice low = counters_in<Counter>;
  const bool is_pair =
      low.kind == counter_kind::event && low.index % 2 == 0 && low.index + 1 < Core::counters;
  return first_of(fault_if(!Core::has(feature::v3), setup_fault::no_chain),
                  fault_if(!is_pair, setup_fault::pair_needs_even_counter),
                  fault_if(Core::has(feature::p5), setup_fault::chain_on_wide_counter));
}

}  // namespace detail

/// Both counters of a pair, to start, stop or reset together.
template <unsigned Low>
PMU_INLINE constexpr auto pair_at(counter_t<Low> low) {
  using namespace detail;
  require<setup_refusal<fault_if(Low % 2 != 0, setup_fault::pair_needs_even_counter)>>();
  return low | counter<Low + 1>;
}

/// It writes nothing unless both counters are free.
template <class Core, class Bus, class Counter, class Event, class Filter>
PMU_INLINE status configure_pair(const unit<Core, Bus>& cpu, [[maybe_unused]] Counter low,
                                 [[maybe_unused]] Event what, [[maybe_unused]] Filter where) {
  if constexpr (detail::accepted<detail::setup_refusal<detail::pair_fault<Core, Counter>()>>) {
    constexpr auto high = counter<detail::counters_in<Counter>.index + 1>;
    if (detail::is_in_use(cpu, low) || detail::is_in_use(cpu, high)) {
      return status::counter_in_use;
    }
    if (const status result = detail::try_configure(cpu, low, what, where); result != status::ok) {
      return result;
    }
    cpu.configure(high, event::chain, everywhere);
  }
  return status::ok;
}

/// Reads high, low, high, and never writes. How late the high half may follow a wrap is
/// unconfirmed, so only a stopped pair is certain.
template <class Core, class Bus, class Counter>
[[nodiscard]] PMU_INLINE std::uint64_t read_pair(const unit<Core, Bus>& cpu,
                                                 [[maybe_unused]] Counter low) {
  if constexpr (detail::accepted<detail::setup_refusal<detail::pair_fault<Core, Counter>()>>) {
    constexpr auto high = counter<detail::counters_in<Counter>.index + 1>;
    for (;;) {
      const std::uint64_t upper = cpu.read(high);
      cpu.synchronize();
      const std::uint64_t lower = cpu.read(low);
      cpu.synchronize();
      if (cpu.read(high) == upper) {
        return (upper << detail::row<regs::pmevcntr_el0_t<0>::evcnt_hi>::lsb) | lower;
      }
    }
  } else {
    return 0;
  }
}

}  // namespace pmu
