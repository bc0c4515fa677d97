// The built-in ratios. A core that lacks one of a metric's events refuses the metric.
// Text can name those that detail/parse_item.hpp lists.
#pragma once

#include <pmu/plan/items.hpp>

namespace pmu::metric {

inline constexpr auto ipc = ratio("ipc", event::inst_retired, event::cpu_cycles);
inline constexpr auto cpi = ratio("cpi", event::cpu_cycles, event::inst_retired);

inline constexpr auto l1d_refill_ratio =
    ratio("l1d_refill_ratio", event::l1d_cache_refill, event::l1d_cache);
inline constexpr auto l1i_refill_ratio =
    ratio("l1i_refill_ratio", event::l1i_cache_refill, event::l1i_cache);
inline constexpr auto l2d_refill_ratio =
    ratio("l2d_refill_ratio", event::l2d_cache_refill, event::l2d_cache);
inline constexpr auto branch_mispredict_ratio =
    ratio("branch_mispredict_ratio", event::br_mis_pred, event::br_pred);

// For each 1,000 instructions.
inline constexpr auto l1d_refills_pki =
    per_thousand("l1d_refills_pki", event::l1d_cache_refill, event::inst_retired);
inline constexpr auto l1i_refills_pki =
    per_thousand("l1i_refills_pki", event::l1i_cache_refill, event::inst_retired);
inline constexpr auto l2d_refills_pki =
    per_thousand("l2d_refills_pki", event::l2d_cache_refill, event::inst_retired);
inline constexpr auto l1d_tlb_refills_pki =
    per_thousand("l1d_tlb_refills_pki", event::l1d_tlb_refill, event::inst_retired);
inline constexpr auto l1i_tlb_refills_pki =
    per_thousand("l1i_tlb_refills_pki", event::l1i_tlb_refill, event::inst_retired);
inline constexpr auto branch_mispredicts_pki =
    per_thousand("branch_mispredicts_pki", event::br_mis_pred, event::inst_retired);

// Shares of all cycles, on cores that have the architecture's two stall events.
inline constexpr auto frontend_stalled_cycles =
    ratio("frontend_stalled_cycles", event::stall_frontend, event::cpu_cycles);
inline constexpr auto backend_stalled_cycles =
    ratio("backend_stalled_cycles", event::stall_backend, event::cpu_cycles);

// From the Cortex-A53's own events.
inline constexpr auto conditional_mispredict_ratio =
    ratio("conditional_mispredict_ratio", event::br_cond_mispred, event::br_cond);
inline constexpr auto frontend_stall_share =
    ratio("frontend_stall_share",
          sum(event::other_iq_dep_stall, event::ic_dep_stall, event::iutlb_dep_stall,
              event::decode_dep_stall),
          event::cpu_cycles);
inline constexpr auto interlock_stall_share =
    ratio("interlock_stall_share",
          sum(event::other_interlock_stall, event::agu_dep_stall, event::simd_dep_stall),
          event::cpu_cycles);
inline constexpr auto load_stall_share =
    ratio("load_stall_share", event::ld_dep_stall, event::cpu_cycles);
inline constexpr auto store_stall_share =
    ratio("store_stall_share", event::st_dep_stall, event::cpu_cycles);

}  // namespace pmu::metric
