// The registers of one counter, whether it is named at compile time or at run time.
#pragma once

#include <cstdint>

#include <gic_pmu/counter.hpp>
#include <gic_pmu/regs.hpp>
#include <pmu/base/detail/compiler.hpp>

namespace gic_pmu::detail {

inline constexpr std::uint64_t stride =
    regs::pmevcntr_t<1>::Layout::memory.offset - regs::pmevcntr_t<0>::Layout::memory.offset;

/// A run-time counter is counter 0 on a bus that has been moved along. The two views of a filter
/// register are one address, so either serves for whole values.
template <class Counter>
struct slot {
  static constexpr unsigned number = is_index<Counter> ? 0 : number_in<Counter>;
  using count = typename regs::pmevcntr_t<number>::Layout;
  using type = typename regs::gic_pmevtyper_t<number>::Layout;
  using controls = typename regs::gic_pmevfilt2r_its_t<number>::Layout;
  using ids = typename regs::gic_pmevfiltr_its_t<number>::Layout;

  template <class Bus>
  PMU_INLINE static auto on(Bus bus, [[maybe_unused]] Counter which) {
    if constexpr (is_index<Counter>) {
      return bus.template element<stride>(position(which));
    } else {
      return bus;
    }
  }
};

}  // namespace gic_pmu::detail
