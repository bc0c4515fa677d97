// What only run time can know.
#pragma once

// Every status with its sentence. Programs may have stored the numbers, so a new one goes last.
// On bare metal, a constant plan can end in a ROW, and by its source in a PMU or a CLOCK.
// clang-format off
#define PMU_DETAIL_STATUSES(ROW, PMU, CLOCK, OTHER) \
  ROW(ok, "Nothing is wrong.") \
  OTHER(value_does_not_fit, "The value does not fit its field.") \
  OTHER(no_such_counter, "There is no counter with this index.") \
  OTHER(counts_nowhere, "The filter counts nowhere on this hardware.") \
  OTHER(chain_on_even_counter, "CHAIN counts only on an odd counter.") \
  OTHER(chain_on_wide_counter, "CHAIN does not count where counters have 64 bits.") \
  OTHER(no_counter_for_guest, "Without FEAT_HPMN0 the guest must have a counter.") \
  OTHER(no_pmu, "This core shows no PMU.") \
  OTHER(vendor_pmu, "This core has a vendor's own PMU, which is not PMUv3.") \
  PMU(other_core, "This is not the core that was expected.") \
  PMU(feature_missing, "The hardware lacks a feature of the profile.") \
  OTHER(feature_unexpected, "A feature that the profile lacks changes what its values mean.") \
  PMU(too_few_counters, "Fewer counters are visible here than the profile has.") \
  OTHER(not_a_pmu_block, "The block at this address is not a 32-bit PMUv3.") \
  OTHER(powered_down, "The core is powered down.") \
  OTHER(double_locked, "The OS double lock is set.") \
  OTHER(os_locked, "The OS lock is set, so an access would be a bus error.") \
  OTHER(external_access_disabled, "EL3 or debug authentication blocks external access.") \
  OTHER(software_locked, "The software lock is set, so writes would be dropped.") \
  OTHER(snapshot_timed_out, "The snapshot was not finished in time.") \
  OTHER(snapshot_refused, "Nothing was captured, as snapshots are not allowed.") \
  OTHER(not_one_range, "The ids are not one aligned power of two.") \
  OTHER(frame_misaligned, "The frame's address is not a multiple of 64 KiB.") \
  OTHER(locked_out, "GIC_PMIDR0 reads 0, so this security state is probably locked out.") \
  OTHER(no_its_events, "This PMU does not count ITS events.") \
  OTHER(no_irs_events, "This PMU does not count IRS events.") \
  OTHER(event_not_implemented, "The hardware does not implement the event.") \
  OTHER(event_not_filterable, "The event cannot be filtered, so it would count more than was asked.") \
  OTHER(no_range_filter, "The event cannot be filtered by range.") \
  OTHER(no_domain_filter, "This PMU cannot leave out a domain.") \
  OTHER(id_too_wide, "An id has more bits than the hardware's.") \
  OTHER(filter_not_kept, "The hardware dropped part of the set-up, so it would count something else.") \
  ROW(not_measured, "Nothing has been measured yet.") \
  OTHER(pmu_disabled, "The global enable is off: PMCR_EL0.E, or MDCR_EL2.HPME for EL2's counters.") \
  OTHER(counter_disabled, "The counter is not enabled.") \
  OTHER(filter_excludes_context, "The counter's filter excludes the context that this code runs in.") \
  OTHER(secure_counting_prohibited, "EL3 prohibits counting in Secure state: see MDCR_EL3.SPME.") \
  OTHER(hypervisor_counting_prohibited, "MDCR_EL2.HPMD stops this counter at EL2.") \
  OTHER(kept_by_hypervisor, "The hypervisor keeps this counter: see MDCR_EL2.HPMN.") \
  OTHER(frozen, "An overflow has frozen the counters until its flag is cleared.") \
  OTHER(cannot_tell_from_el0, "EL0 may not use the PMU, so it cannot tell: see PMUSERENR_EL0.EN.") \
  OTHER(cannot_tell_event, "The counter works, but PMCEID cannot tell whether this event exists.") \
  OTHER(cannot_tell, "The counter stands still, and nothing here can tell whether something stops it.") \
  OTHER(perf_not_permitted, "Linux refuses access: set the sysctl kernel.perf_event_paranoid to 2 for EL0 alone or to 1, or grant CAP_PERFMON.") \
  OTHER(perf_failed, "perf_event_open failed: see errno.") \
  PMU(counter_in_use, "Other code has the counters running: the PMU's sole owner clears them with reset_all.") \
  ROW(counter_disturbed, "A counter was stopped, reset or reprogrammed during the measurement.") \
  OTHER(never_scheduled, "Linux did not run the counters meanwhile, since other events held the PMU.") \
  OTHER(other_thread, "The measurement ended in another thread or process than it began in.") \
  OTHER(other_kind_of_core, "The counters missed part of the work, and the thread is not kept on their kind of core.") \
  ROW(profiler_not_started, "A region was entered while the profiler was not running.") \
  ROW(other_profiler, "A region was entered through the profiler of another core or thread.") \
  ROW(left_out_of_order, "A region was left before one that it contains, or in another task.") \
  ROW(too_few_paths, "The profiler has too few spare paths.") \
  OTHER(empty_plan, "The plan has nothing to count.") \
  OTHER(unknown_name, "This core has no event or metric of this name.") \
  OTHER(unknown_modifier, "The only modifiers are u, k and h.") \
  OTHER(list_too_long, "The list is longer than the plan has room for.") \
  OTHER(chain_in_plan, "A plan places its own counters, so it cannot list CHAIN.") \
  OTHER(needs_more_counters, "This needs more counters at once than the plan may use.") \
  OTHER(several_passes, "This plan needs several passes, but the work runs only once.") \
  ROW(too_few_runs, "There are too few runs: a comparison needs six, and a plan one for each pass.") \
  ROW(count_not_valid, "A count cannot be trusted: see its caveats.") \
  OTHER(outside_budget, "A count is outside its budget.") \
  OTHER(no_such_element, "The array has no element with this number.") \
  OTHER(different_elements, "The fields are in different elements, and one access reaches only one.") \
  OTHER(named_twice, "Two of the fields that were chosen are the same, or overlap.") \
  OTHER(timed_out, "The condition did not come true in time.") \
  ROW(regions_disabled, "PMU_DISABLE_REGIONS is defined, so no region is counted.") \
  PMU(filter_not_expressible, "No filter on this core, or in AArch32, selects exactly these contexts.") \
  OTHER(debug_signals_low, "Events do not count, as happens on a Cortex-R5 while the chip holds both DBGEN and NIDEN low.") \
  OTHER(no_file_descriptor, "No file descriptor is left for the counters: see ulimit -n.") \
  OTHER(profiler_interrupted, "A signal handler entered a region while its profiler was busy, so that visit is missing.") \
  CLOCK(clock_stopped, "The clock does not move.") \
  ROW(too_few_tasks, "The pool has too few tasks.") \
  OTHER(no_timeline, "The profiler has no timeline: give it pmu::timeline<N>.")
// clang-format on
#define PMU_DETAIL_ALL_STATUSES(EACH) PMU_DETAIL_STATUSES(EACH, EACH, EACH, EACH)

namespace pmu {

#define PMU_DETAIL_ENUMERATOR(name, sentence) name,
enum class [[nodiscard]] status : unsigned { PMU_DETAIL_ALL_STATUSES(PMU_DETAIL_ENUMERATOR) };
#undef PMU_DETAIL_ENUMERATOR

namespace detail {

/// One of some texts that each end in a null. Unlike a `switch`, they cost the compiler nothing.
constexpr const char* text_for(status cause, const char* texts, const char* otherwise) {
#define PMU_DETAIL_ONE(name, sentence) 1,
  constexpr char each[] = {PMU_DETAIL_ALL_STATUSES(PMU_DETAIL_ONE)};
#undef PMU_DETAIL_ONE
  auto before = static_cast<unsigned>(cause);
  if (before >= sizeof each) {
    return otherwise;
  }
  for (; before > 0; ++texts) {
    before -= *texts == '\0' ? 1 : 0;
  }
  return *texts != '\0' ? texts : otherwise;
}

#define PMU_DETAIL_NAME(name, sentence) #name "\0"
#define PMU_DETAIL_SENTENCE(name, sentence) sentence "\0"
#define PMU_DETAIL_NOTHING(name, sentence) "\0"

/// The enumerator's name, such as "no_pmu", for reports that programs read.
constexpr const char* identifier(status cause) {
  return text_for(cause, PMU_DETAIL_ALL_STATUSES(PMU_DETAIL_NAME), "unknown");
}

/// `message` for a report on bare metal, which then links no sentence that it could never print.
constexpr const char* bare_metal_message(status cause) {
  return text_for(cause,
                  PMU_DETAIL_STATUSES(PMU_DETAIL_SENTENCE, PMU_DETAIL_SENTENCE, PMU_DETAIL_NOTHING,
                                      PMU_DETAIL_NOTHING),
                  "See message(outcome()).");
}

/// The same for a clock.
constexpr const char* clock_message(status cause) {
  return text_for(cause,
                  PMU_DETAIL_STATUSES(PMU_DETAIL_SENTENCE, PMU_DETAIL_NOTHING, PMU_DETAIL_SENTENCE,
                                      PMU_DETAIL_NOTHING),
                  "See message(outcome()).");
}

}  // namespace detail

/// The cause as one sentence.
constexpr const char* message(status cause) {
  return detail::text_for(cause, PMU_DETAIL_ALL_STATUSES(PMU_DETAIL_SENTENCE),
                          "This is not a status.");
}

}  // namespace pmu

#undef PMU_DETAIL_NAME
#undef PMU_DETAIL_SENTENCE
#undef PMU_DETAIL_NOTHING
#undef PMU_DETAIL_STATUSES
#undef PMU_DETAIL_ALL_STATUSES
