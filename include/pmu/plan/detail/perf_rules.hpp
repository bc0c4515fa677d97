// What of a plan Linux perf can count, and by which numbers.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/filter_bits.hpp>
#include <pmu/plan/detail/refusal.hpp>
#include <pmu/plan/detail/view.hpp>

namespace pmu::detail {

/// `Filter` is a parameter so that a file which never asks does not work out its masks.
template <class Layout, class Filter = filter_register::Layout>
constexpr plan_fault perf_fault() {
  constexpr std::uint64_t filters = masks<Filter>.writable;
  for (const planned_count& one : Layout::counts.at) {
    const std::uint64_t beyond =
        (one.type ^ filter_bits(Layout::cpu, levels_of(one.type).contexts())) & filters;
    if (beyond != 0) {
      return beyond == filter_bit<filter_field::m> ? plan_fault::perf_el3 : plan_fault::perf_states;
    }
    if ((one.type & ~filters) != one.number()) {
      return plan_fault::perf_condition;
    }
  }
  return plan_fault::none;
}

/// Linux's Armv7 driver gives the cycle counter only to a number of its own.
constexpr std::uint64_t perf_number(const planned_count& one, bool is_armv7) {
  constexpr std::uint64_t armv7_cycles = 0xFF;
  return is_armv7 && one.slot == cycle_slot ? armv7_cycles : one.number();
}

}  // namespace pmu::detail
