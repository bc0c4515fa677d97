// Every wrong PMU set-up, with the sentence that the compiler prints for it.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/generated/features.hpp>
#include <pmu/register/refusal.hpp>

namespace pmu::detail {

enum class setup_fault {
  none,
  not_a_counter,
  no_such_counter,
  not_an_event,
  event_missing,
  event_absent,
  event_of_another_core,
  event_too_wide,
  event_on_cycle_counter,
  event_as_count,
  chain_on_even_counter,
  not_a_filter,
  empty_filter,
  only_secure_el2,
  only_realm,
  only_root,
  only_absent_contexts,
  made_for_another_core,
  increments_cycle_counter,
  period_out_of_range,
  event_needs_p1,
  event_needs_p8,
  needs_th,
  needs_edge,
  needs_th2,
  needs_mtpmu,
  needs_icntr,
  chain_on_wide_counter,
  event_on_instruction_counter,
  not_a_condition,
  condition_needs_a_verb,
  condition_never_holds,
  condition_never_changes,
  threshold_too_wide,
  two_conditions,
  reserved_threshold,
  link_needs_odd_counter,
  beyond_memory_view,
  no_counter_for_guest,
  split_beyond_counters,
  too_many_counters,
  mtpmu_needs_a_level,
  not_a_grant,
  pair_needs_even_counter,
  needs_own_core,
  event_needs_v3,
  no_filter,
  secure_el1_with_el3,
  filter_needs_aarch64,
  no_chain,
  needs_aarch64,
  core_needs_aarch32,
  cycles_need_cycle_counter,
  clears_debug_controls,
};

template <setup_fault F>
struct setup_refusal {
  static constexpr bool none = F == setup_fault::none;

  static void explain() {
    constexpr avoiding<F> is_not{};
    // clang-format off
    static_assert(is_not(setup_fault::not_a_counter), "Name counters as pmu::counter<n>, pmu::cycle_counter or pmu::counter_at(i).");
    static_assert(is_not(setup_fault::no_such_counter), "This core has no such event counter: they are numbered from 0, and the Cortex-A53 has six.");
    static_assert(is_not(setup_fault::not_an_event), "Name an event as pmu::event::name, or give its number as pmu::raw_event(0x11_c).");
    static_assert(is_not(setup_fault::event_missing), "An event counter needs both an event and a filter.");
    static_assert(is_not(setup_fault::event_absent), "This core does not implement the event.");
    static_assert(is_not(setup_fault::event_of_another_core), "The event is specific to another core, and its number means something else or nothing here.");
    static_assert(is_not(setup_fault::event_too_wide), "An event number has at most 16 bits.");
    static_assert(is_not(setup_fault::event_on_cycle_counter), "The cycle counter always counts cycles, so it takes a filter and no event.");
    static_assert(is_not(setup_fault::event_as_count), "An event is not a count: select it with configure.");
    static_assert(is_not(setup_fault::chain_on_even_counter), "CHAIN counts only on an odd counter, which extends the even one below it.");
    static_assert(is_not(setup_fault::not_a_filter), "A filter is a set of contexts, such as pmu::non_secure & pmu::el0.");
    static_assert(is_not(setup_fault::empty_filter), "The filter is empty, so it would count nowhere.");
    static_assert(is_not(setup_fault::only_secure_el2), "The filter selects only Secure EL2, which this core lacks.");
    static_assert(is_not(setup_fault::only_realm), "The filter selects only Realm contexts, which this core lacks.");
    static_assert(is_not(setup_fault::only_root), "The filter selects only Root, but EL3 is Secure on a core without Realms.");
    static_assert(is_not(setup_fault::only_absent_contexts), "The filter selects only contexts that this core lacks.");
    static_assert(is_not(setup_fault::made_for_another_core), "This value was made for another core.");
    static_assert(is_not(setup_fault::increments_cycle_counter), "Only event counters have a software increment.");
    static_assert(is_not(setup_fault::period_out_of_range), "A counter can overflow after at least one event and at most its whole range.");
    static_assert(is_not(setup_fault::event_needs_p1), "An event number of more than 10 bits needs FEAT_PMUv3p1, which the core lacks.");
    static_assert(is_not(setup_fault::event_needs_p8), "Events 0x40 to 0xBF are common only with FEAT_PMUv3p8, so name the core or use pmu::raw_event.");
    static_assert(is_not(setup_fault::needs_th), "A threshold needs FEAT_PMUv3_TH, which the core lacks.");
    static_assert(is_not(setup_fault::needs_edge), "Counting changes needs FEAT_PMUv3_EDGE, which the core lacks.");
    static_assert(is_not(setup_fault::needs_th2), "Linking two counters needs FEAT_PMUv3_TH2, which the core lacks.");
    static_assert(is_not(setup_fault::needs_mtpmu), "Counting for all threads needs FEAT_MTPMU, which the core lacks.");
    static_assert(is_not(setup_fault::needs_icntr), "The instruction counter needs FEAT_PMUv3_ICNTR, which the core lacks.");
    static_assert(is_not(setup_fault::chain_on_wide_counter), "With FEAT_PMUv3p5 each counter has 64 bits, and CHAIN does not count.");
    static_assert(is_not(setup_fault::event_on_instruction_counter), "The instruction counter always counts instructions, so it takes a filter and no event.");
    static_assert(is_not(setup_fault::not_a_condition), "A condition compares an event with a constant, as in pmu::event::inst_retired >= 2_c.");
    static_assert(is_not(setup_fault::condition_needs_a_verb), "Say what to count under the condition, as in pmu::cycles_where(condition).");
    static_assert(is_not(setup_fault::condition_never_holds), "The condition never holds, so it would count nothing.");
    static_assert(is_not(setup_fault::condition_never_changes), "The condition always holds, so it never changes.");
    static_assert(is_not(setup_fault::threshold_too_wide), "A threshold has at most 12 bits.");
    static_assert(is_not(setup_fault::two_conditions), "A counter has only one condition.");
    static_assert(is_not(setup_fault::reserved_threshold), "This combination of TE, TC and TLC is reserved.");
    static_assert(is_not(setup_fault::link_needs_odd_counter), "Only an odd counter, named at compile time, can use the one below it.");
    static_assert(is_not(setup_fault::beyond_memory_view), "The memory-mapped view is described only for 32-bit event counters and the cycle counter, so use the system registers.");
    static_assert(is_not(setup_fault::no_counter_for_guest), "MDCR_EL2.HPMN = 0 leaves the guest no counters, which needs FEAT_HPMN0.");
    static_assert(is_not(setup_fault::split_beyond_counters), "MDCR_EL2.HPMN cannot be more than the core's number of event counters.");
    static_assert(is_not(setup_fault::too_many_counters), "A PMU has at most 31 event counters.");
    static_assert(is_not(setup_fault::mtpmu_needs_a_level), "FEAT_MTPMU needs EL2 or EL3.");
    static_assert(is_not(setup_fault::not_a_grant), "Say what EL0 may do with pmu::el0_may, as in pmu::el0_may::read_cycles.");
    static_assert(is_not(setup_fault::needs_own_core), "This call runs on the core that it measures, so it needs the system-register bus.");
    static_assert(is_not(setup_fault::pair_needs_even_counter), "A chained pair is named by its even counter, and needs the odd one above it.");
    static_assert(is_not(setup_fault::event_needs_v3), "An event number on this core has at most 8 bits.");
    static_assert(is_not(setup_fault::no_filter), "This core's PMU has no filter, so it can count only pmu::everywhere.");
    static_assert(is_not(setup_fault::secure_el1_with_el3), "A filter in AArch32 cannot tell Secure EL1 from EL3, so name both or neither, as in pmu::el1 | pmu::el3 or pmu::non_secure & pmu::el1.");
    static_assert(is_not(setup_fault::filter_needs_aarch64), "A filter in AArch32 cannot tell the security states of EL2 apart, or Realm EL1 from Secure EL1.");
    static_assert(is_not(setup_fault::no_chain), "This core cannot chain two counters, so use pmu::total for a 64-bit count.");
    static_assert(is_not(setup_fault::core_needs_aarch32), "This core runs only 32-bit code, and is reached only through its own system registers.");
    static_assert(is_not(setup_fault::cycles_need_cycle_counter), "This core has no event for cycles, so only its cycle counter can count them.");
    static_assert(is_not(setup_fault::needs_aarch64), "Only AArch64 code can reach thresholds and the instruction counter.");
    static_assert(is_not(setup_fault::clears_debug_controls), "This clears the debug controls in MDCR_EL2 or MDCR_EL3, so use modify.");
    // clang-format on
  }
};

template <>
struct setup_refusal<setup_fault::none> : refusal<fault::none> {};

/// Names the latest of the missing features, since it may imply the others.
template <std::uint64_t Missing>
struct feature_refusal : generated::missing_feature<(
                             Missing & (std::uint64_t{1} << (63 - __builtin_clzll(Missing | 1))))> {
  static constexpr bool none = Missing == 0;
};

}  // namespace pmu::detail
