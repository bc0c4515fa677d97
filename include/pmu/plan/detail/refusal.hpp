// Every wrong plan, with the sentence that the compiler prints for it.
#pragma once

#include <pmu/register/refusal.hpp>

namespace pmu::detail {

enum class plan_fault {
  none,
  not_an_item,
  not_a_sum,
  empty,
  too_many_events,
  placed_by_hand,
  no_counter_left,
  no_pair_left,
  metric_too_large,
  for_another_core,
  not_in_plan,
  ambiguous,
  several_passes,
  perf_states,
  perf_el3,
  perf_condition,
  no_core,
  too_many_items,
  profile_of_passes,
  profile_of_text,
  other_plan,
  needs_formula,
  not_a_formula,
  formula_too_long,
  top_down_unknown,
  only_stall_shares,
  only_stalled_cycles,
  no_stall_metrics,
  not_a_revision,
  two_revisions,
  no_time,
  no_timeline,
  timeline_size,
};

template <plan_fault F>
struct plan_refusal {
  static constexpr bool none = F == plan_fault::none;

  static void explain() {
    // clang-format off
    static_assert(avoids(F, plan_fault::not_an_item), "A plan lists events, metrics and pmu::leaving(counters), with every number known at compile time.");
    static_assert(avoids(F, plan_fault::not_a_sum), "Each side of a ratio is an event, or pmu::sum of at most seven events.");
    static_assert(avoids(F, plan_fault::empty), "The plan has nothing to count.");
    static_assert(avoids(F, plan_fault::too_many_events), "A plan can have at most 64 different events.");
    static_assert(avoids(F, plan_fault::placed_by_hand), "A plan places its own counters, so ask for pmu::wide(event) and not for CHAIN or a neighbour.");
    static_assert(avoids(F, plan_fault::no_counter_left), "The plan leaves so many counters to others that an event has none.");
    static_assert(avoids(F, plan_fault::no_pair_left), "A 64-bit count needs a free even counter and the odd one above it.");
    static_assert(avoids(F, plan_fault::metric_too_large), "A metric needs more counters at once than are free, and its events must share one pass.");
    static_assert(avoids(F, plan_fault::for_another_core), "The plan was made for another core.");
    static_assert(avoids(F, plan_fault::not_in_plan), "The plan does not measure this.");
    static_assert(avoids(F, plan_fault::ambiguous), "The plan measures this with several filters, so ask for pmu::only_in(filter, it).");
    static_assert(avoids(F, plan_fault::several_passes), "A scope runs once, but this plan needs several passes: use pmu::measure.");
    static_assert(avoids(F, plan_fault::perf_states), "perf cannot tell security states apart, so filter by level alone, as in pmu::el0.");
    static_assert(avoids(F, plan_fault::perf_el3), "perf counts EL3 exactly when it counts EL1, so name both or neither.");
    static_assert(avoids(F, plan_fault::perf_condition), "Conditions and all_threads cannot be given to perf by this library.");
    static_assert(avoids(F, plan_fault::no_core), "A plan begins with its core and its filter, as in pmu::plan(pmu::cortex_a53, pmu::everywhere, ...).");
    static_assert(avoids(F, plan_fault::too_many_items), "A plan can list at most 256 items.");
    static_assert(avoids(F, plan_fault::profile_of_passes), "A profiler counts everything at once, but this plan needs several passes.");
    static_assert(avoids(F, plan_fault::profile_of_text), "A profiler needs a plan that the compiler knows, and not one from pmu::parse_plan.");
    static_assert(avoids(F, plan_fault::other_plan), "The region, task or profile was made for another plan than the profiler's.");
    static_assert(avoids(F, plan_fault::needs_formula), "Arithmetic on events makes a metric only in pmu::formula(name, expression).");
    static_assert(avoids(F, plan_fault::not_a_formula), "A formula has at least one event, and joins only events, metrics and constants such as 4_c; pmu::wide and pmu::only_in go around it.");
    static_assert(avoids(F, plan_fault::formula_too_long), "A formula can have at most 64 operands, with at most 14 different events.");
    static_assert(avoids(F, plan_fault::top_down_unknown), "The top-down constants of this core are not known, so write your own pmu::formula of its slot events.");
    static_assert(avoids(F, plan_fault::only_stall_shares), "This core has no slot events for top-down, so use pmu::metric::frontend_stall_share, interlock_stall_share, load_stall_share and store_stall_share.");
    static_assert(avoids(F, plan_fault::only_stalled_cycles), "This core has no slot events for top-down, so use pmu::metric::frontend_stalled_cycles and backend_stalled_cycles, the shares of STALL_FRONTEND and STALL_BACKEND.");
    static_assert(avoids(F, plan_fault::no_stall_metrics), "This core has no slot events for top-down and no STALL_FRONTEND, so use pmu::metric::ipc and any stall events in its own header.");
    static_assert(avoids(F, plan_fault::not_a_revision), "A revision is two constants from 0 to 15, as in pmu::revision(0_c, 3_c) for r0p3.");
    static_assert(avoids(F, plan_fault::two_revisions), "The plan states two different revisions.");
    static_assert(avoids(F, plan_fault::no_time), "This needs a count of time, so add pmu::event::cpu_cycles to the plan.");
    static_assert(avoids(F, plan_fault::no_timeline), "The profiler has no timeline, so give it pmu::timeline<N>.");
    static_assert(avoids(F, plan_fault::timeline_size), "A timeline has room for 4 to 16,777,216 records.");
    // clang-format on
  }
};

}  // namespace pmu::detail
