// A plan in the terms of Linux perf.
#pragma once

#include <pmu/base/detail/writer.hpp>
#include <pmu/plan/detail/perf_rules.hpp>
#include <pmu/plan/plan.hpp>

namespace pmu {
namespace detail {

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
  detail::require<detail::plan_refusal<detail::perf_fault<layout>()>>();
  detail::writer out{&put};
  out << "perf stat";
  const detail::plan_view all = layout::view(planned);
  for (unsigned pass = 0; pass < all.passes; ++pass) {
    const detail::plan_view counts = all.pass(pass).as_listed();
    for (const detail::planned_count& one : counts) {
      detail::put_perf_event(out << (&one == counts.begin() ? " -e '{" : ","), one,
                             !layout::core_type::has(feature::v3));
    }
    out << (counts.size > 0 ? "}'" : "");
  }
}

}  // namespace pmu
