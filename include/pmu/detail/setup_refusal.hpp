// Every wrong PMU set-up, with the sentence that the compiler prints for it.
#pragma once

#include <cstdint>

#include <pmu/detail/generated/features.hpp>
#include <pmu/register/refusal.hpp>

namespace pmu::detail {

enum class setup_fault {
  none,
  not_a_counter,
  not_one_counter,
  no_such_counter,
  indexed_read_can_fail,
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
};

template <setup_fault F>
struct setup_refusal {
  static constexpr bool none = F == setup_fault::none;

  static void explain() {
    // clang-format off
    static_assert(avoids(F, setup_fault::not_a_counter), "Name counters as pmu::counter<n>, pmu::cycle_counter or pmu::counter_at(i).");
    static_assert(avoids(F, setup_fault::not_one_counter), "This call takes one counter, not a set.");
    static_assert(avoids(F, setup_fault::no_such_counter), "This core has no such event counter: they are numbered from 0, and the Cortex-A53 has six.");
    static_assert(avoids(F, setup_fault::indexed_read_can_fail), "A run-time index may be out of range, so call read(counter_at(i), total) and check its status.");
    static_assert(avoids(F, setup_fault::not_an_event), "Name an event as pmu::event::name, or give its number as pmu::raw_event(0x11_c).");
    static_assert(avoids(F, setup_fault::event_missing), "An event counter needs both an event and a filter.");
    static_assert(avoids(F, setup_fault::event_absent), "This core does not implement the event.");
    static_assert(avoids(F, setup_fault::event_of_another_core), "The event is specific to another core, and its number means something else or nothing here.");
    static_assert(avoids(F, setup_fault::event_too_wide), "The event number does not fit this core's evtCount field.");
    static_assert(avoids(F, setup_fault::event_on_cycle_counter), "The cycle counter always counts cycles, so it takes a filter and no event.");
    static_assert(avoids(F, setup_fault::event_as_count), "An event is not a count: select it with configure.");
    static_assert(avoids(F, setup_fault::chain_on_even_counter), "CHAIN counts only on an odd counter, which extends the even one below it.");
    static_assert(avoids(F, setup_fault::not_a_filter), "A filter is a set of contexts, such as pmu::non_secure & pmu::el0.");
    static_assert(avoids(F, setup_fault::empty_filter), "The filter is empty, so it would count nowhere.");
    static_assert(avoids(F, setup_fault::only_secure_el2), "The filter selects only Secure EL2, which this core lacks.");
    static_assert(avoids(F, setup_fault::only_realm), "The filter selects only Realm contexts, which this core lacks.");
    static_assert(avoids(F, setup_fault::only_root), "The filter selects only Root, but EL3 is Secure on a core without Realms.");
    static_assert(avoids(F, setup_fault::only_absent_contexts), "The filter selects only contexts that this core lacks.");
    static_assert(avoids(F, setup_fault::made_for_another_core), "This value was made for another core.");
    static_assert(avoids(F, setup_fault::increments_cycle_counter), "Only event counters have a software increment.");
    static_assert(avoids(F, setup_fault::period_out_of_range), "A counter can overflow after at least one event and at most its whole range.");
    // clang-format on
  }
};

/// Names one of the missing features.
template <std::uint64_t Missing>
struct feature_refusal : generated::missing_feature<(Missing & (0 - Missing))> {
  static constexpr bool none = Missing == 0;
};

}  // namespace pmu::detail
