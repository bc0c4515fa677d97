// What only run time can know.
#pragma once

namespace pmu {

// clang-format off
enum class [[nodiscard]] status : unsigned {
  ok,
  value_does_not_fit,
  no_such_counter,
  counts_nowhere,
  chain_on_even_counter,
  chain_on_wide_counter,
  no_counter_for_guest,
  no_pmu,
  vendor_pmu,
  other_core,
  feature_missing,
  feature_unexpected,
  too_few_counters,
  not_a_pmu_block,
  powered_down,
  double_locked,
  os_locked,
  external_access_disabled,
  software_locked,
  snapshot_timed_out,
  snapshot_refused,
  not_one_range,
  frame_misaligned,
  locked_out,
  no_its_events,
  no_irs_events,
  event_not_implemented,
  event_not_filterable,
  no_range_filter,
  no_domain_filter,
  id_too_wide,
  filter_not_kept,
  not_measured,
  pmu_disabled,
  counter_disabled,
  filter_excludes_context,
  secure_counting_prohibited,
  hypervisor_counting_prohibited,
  kept_by_hypervisor,
  frozen,
  cannot_tell_from_el0,
  cannot_tell_event,
  cannot_tell,
  perf_not_permitted,
  perf_failed,
  counter_in_use,
  counter_disturbed,
  never_scheduled,
  other_thread,
  other_kind_of_core,
};
// clang-format on

/// The cause as one sentence.
constexpr const char* message(status cause) {
  switch (cause) {
    case status::ok: return "Nothing is wrong.";
    case status::value_does_not_fit: return "The value does not fit its field.";
    case status::no_such_counter: return "There is no counter with this index.";
    case status::counts_nowhere: return "The filter counts nowhere on this hardware.";
    case status::chain_on_even_counter: return "CHAIN counts only on an odd counter.";
    case status::chain_on_wide_counter: return "CHAIN does not count where counters have 64 bits.";
    case status::no_counter_for_guest: return "Without FEAT_HPMN0 the guest must have a counter.";
    case status::no_pmu: return "This core shows no PMU.";
    case status::vendor_pmu: return "This core has a vendor's own PMU, which is not PMUv3.";
    case status::other_core: return "This is not the core that was expected.";
    case status::feature_missing: return "The hardware lacks a feature of the profile.";
    case status::feature_unexpected:
      return "A feature that the profile lacks changes what its values mean.";
    case status::too_few_counters: return "Fewer counters are visible here than the profile has.";
    case status::not_a_pmu_block: return "The block at this address is not a 32-bit PMUv3.";
    case status::powered_down: return "The core is powered down.";
    case status::double_locked: return "The OS double lock is set.";
    case status::os_locked: return "The OS lock is set, so an access would be a bus error.";
    case status::external_access_disabled:
      return "EL3 or debug authentication blocks external access.";
    case status::software_locked: return "The software lock is set, so writes would be dropped.";
    case status::snapshot_timed_out: return "The snapshot was not finished in time.";
    case status::snapshot_refused: return "Nothing was captured, as snapshots are not allowed.";
    case status::not_one_range: return "The ids are not one aligned power of two.";
    case status::frame_misaligned: return "The frame's address is not a multiple of 64 KiB.";
    case status::locked_out:
      return "GIC_PMIDR0 reads 0, so this security state is probably locked out.";
    case status::no_its_events: return "This PMU does not count ITS events.";
    case status::no_irs_events: return "This PMU does not count IRS events.";
    case status::event_not_implemented: return "The hardware does not implement the event.";
    case status::event_not_filterable:
      return "The event cannot be filtered, so it would count more than was asked.";
    case status::no_range_filter: return "The event cannot be filtered by range.";
    case status::no_domain_filter: return "This PMU cannot leave out a domain.";
    case status::id_too_wide: return "An id has more bits than the hardware's.";
    case status::filter_not_kept:
      return "The hardware dropped part of the set-up, so it would count something else.";
    case status::not_measured: return "Nothing has been measured yet.";
    case status::pmu_disabled:
      return "The global enable is off: PMCR_EL0.E, or MDCR_EL2.HPME for EL2's counters.";
    case status::counter_disabled: return "The counter is not enabled.";
    case status::filter_excludes_context:
      return "The counter's filter excludes the context that this code runs in.";
    case status::secure_counting_prohibited:
      return "EL3 prohibits counting in Secure state: see MDCR_EL3.SPME.";
    case status::hypervisor_counting_prohibited: return "MDCR_EL2.HPMD stops this counter at EL2.";
    case status::kept_by_hypervisor: return "The hypervisor keeps this counter: see MDCR_EL2.HPMN.";
    case status::frozen: return "An overflow has frozen the counters until its flag is cleared.";
    case status::cannot_tell_from_el0:
      return "EL0 may not use the PMU, so it cannot tell: see PMUSERENR_EL0.EN.";
    case status::cannot_tell_event:
      return "The counter works, but PMCEID cannot tell whether this event exists.";
    case status::cannot_tell:
      return "The counter does not count here, and this level cannot tell why.";
    case status::perf_not_permitted:
      return "Linux refuses access: set the sysctl kernel.perf_event_paranoid to 2 for EL0 alone or to 1, or grant CAP_PERFMON.";
    case status::perf_failed: return "perf_event_open failed: see errno.";
    case status::counter_in_use: return "Other users of the PMU leave no counter for an event.";
    case status::counter_disturbed:
      return "A counter was stopped, reset or reprogrammed during the measurement.";
    case status::never_scheduled:
      return "Linux did not run the counters meanwhile, since other events held the PMU.";
    case status::other_thread:
      return "The measurement ended in another thread or process than it began in.";
    case status::other_kind_of_core:
      return "The counters missed part of the work, and the thread is not kept on their kind of core.";
  }
  return "This is not a status.";
}

}  // namespace pmu
