// The built-in ratios. A core that lacks one of a metric's events refuses the metric.
#pragma once

#include <pmu/plan/items.hpp>

// Each has a name, `ratio` or `per_thousand`, a numerator and a denominator. Plans from text know
// them by this list too. Those after the two `stalled_cycles` use the Cortex-A53's own events.
// clang-format off
#define PMU_DETAIL_RATIOS(ROW) \
  ROW(ipc, ratio, inst_retired, cpu_cycles) \
  ROW(cpi, ratio, cpu_cycles, inst_retired) \
  ROW(l1d_refill_ratio, ratio, l1d_cache_refill, l1d_cache) \
  ROW(l1i_refill_ratio, ratio, l1i_cache_refill, l1i_cache) \
  ROW(l2d_refill_ratio, ratio, l2d_cache_refill, l2d_cache) \
  ROW(branch_mispredict_ratio, ratio, br_mis_pred, br_pred) \
  ROW(l1d_refills_pki, per_thousand, l1d_cache_refill, inst_retired) \
  ROW(l1i_refills_pki, per_thousand, l1i_cache_refill, inst_retired) \
  ROW(l2d_refills_pki, per_thousand, l2d_cache_refill, inst_retired) \
  ROW(l1d_tlb_refills_pki, per_thousand, l1d_tlb_refill, inst_retired) \
  ROW(l1i_tlb_refills_pki, per_thousand, l1i_tlb_refill, inst_retired) \
  ROW(branch_mispredicts_pki, per_thousand, br_mis_pred, inst_retired) \
  ROW(frontend_stalled_cycles, ratio, stall_frontend, cpu_cycles) \
  ROW(backend_stalled_cycles, ratio, stall_backend, cpu_cycles) \
  ROW(conditional_mispredict_ratio, ratio, br_cond_mispred, br_cond) \
  ROW(frontend_stall_share, ratio, sum(other_iq_dep_stall, ic_dep_stall, iutlb_dep_stall, decode_dep_stall), cpu_cycles) \
  ROW(interlock_stall_share, ratio, sum(other_interlock_stall, agu_dep_stall, simd_dep_stall), cpu_cycles) \
  ROW(load_stall_share, ratio, ld_dep_stall, cpu_cycles) \
  ROW(store_stall_share, ratio, st_dep_stall, cpu_cycles)
// clang-format on

// The name goes with the type and not with the value, so that a profiler, which holds a copy of its
// plan, stays all zeros and takes no flash.
#define PMU_DETAIL_DEFINE(name, kind, numerator, denominator)                             \
  namespace detail::built_in {                                                            \
  using namespace event;                                                                  \
  using name##_t = decltype(kind(nullptr, numerator, denominator));                       \
  }                                                                                       \
  template <>                                                                             \
  inline constexpr const char* detail::built_in_name<detail::built_in::name##_t> = #name; \
  namespace metric {                                                                      \
  inline constexpr detail::built_in::name##_t name{};                                     \
  }

namespace pmu {
PMU_DETAIL_RATIOS(PMU_DETAIL_DEFINE)
}  // namespace pmu

#undef PMU_DETAIL_DEFINE
