// A plan in the terms of Linux perf.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/filter_bits.hpp>
#include <pmu/base/detail/writer.hpp>
#include <pmu/plan/plan.hpp>

namespace pmu {
namespace detail {

template <class Layout>
constexpr plan_fault perf_fault() {
  constexpr std::uint64_t filters = masks<filter_register::Layout>.writable;
  for (const planned_count& one : Layout::counts.at) {
    const std::uint64_t beyond =
        (one.type ^ filter_bits(Layout::cpu, levels_of(one.type).contexts())) & filters;
    if (beyond != 0) {
      return beyond == row<filter_register::m>::mask ? plan_fault::perf_el3
                                                     : plan_fault::perf_states;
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

inline void put_perf_event(writer& out, const planned_count& one, bool is_armv7) {
  const perf_levels levels = levels_of(one.type);
  out << 'r';
  out.number(perf_number(one, is_armv7), 16);
  if (!levels.user || !levels.kernel || !levels.hypervisor) {
    out << ':' << (levels.user ? "u" : "") << (levels.kernel ? "k" : "")
        << (levels.hypervisor ? "h" : "");
  }
}

}  // namespace detail

/// Such as `perf stat -e '{r8:u,r11:u}'`, with one group a pass. `put` takes a `char`.
template <class Plan, class Put>
void report_perf_command(const Plan& planned, Put put) {
  using layout = typename Plan::Layout;
  static_cast<void>(detail::accepted<detail::plan_refusal<detail::perf_fault<layout>()>>);
  detail::writer out{&put};
  out << "perf stat";
  for (unsigned pass = 0; pass < layout::passes_of(planned); ++pass) {
    const detail::pass_counts counts = layout::counts_of(planned, pass);
    for (const detail::planned_count& one : counts) {
      detail::put_perf_event(out << (&one == counts.begin() ? " -e '{" : ","), one,
                             !layout::core_type::has(feature::v3));
    }
    out << (counts.count > 0 ? "}'" : "");
  }
}

}  // namespace pmu
