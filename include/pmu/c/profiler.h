// The profiler's calls for C. Each does what the member of that name does in C++.
#ifndef PMU_C_PROFILER_H
#define PMU_C_PROFILER_H

#include <pmu/c/types.h>

// This is C, and the macros that define these functions give their parameters other names.
// NOLINTBEGIN(modernize-*,readability-*-declaration*)
#ifdef __cplusplus
extern "C" {
#endif

#define PMU_DETAIL_INLINE static inline __attribute__((always_inline, unused))

/// A status is the number of a `pmu::status`, and any other than this is a failure.
#define PMU_OK 0

enum pmu_format { PMU_TABLE, PMU_CSV, PMU_JSON, PMU_TRACE };

/// Defines a region, and may follow `static`. Other files say `extern struct pmu_region id;`.
#if defined(PMU_DISABLE_REGIONS) && defined(__clang__)  // Without a section it would take a byte.
#define PMU_REGION(id, name) struct pmu_region id __attribute__((unused, section(".bss")))
#elif defined(PMU_DISABLE_REGIONS)
#define PMU_REGION(id, name) struct pmu_region id __attribute__((unused))
#else
#define PMU_REGION(id, name) \
  struct pmu_region id = {(name), {0}, 0, 0, 0, &PMU_DETAIL_SIZED(no_caller), {0}, {0}}
#endif

extern const char PMU_DETAIL_SIZED(no_caller);
void PMU_DETAIL_SIZED(enter)(struct pmu_visit* visit, struct pmu_region* region);
void PMU_DETAIL_SIZED(enter_interrupt)(struct pmu_visit* visit, struct pmu_region* region);
void pmu_detail_leave(struct pmu_visit* visit);
void pmu_detail_leave_uncalibrated(struct pmu_visit* visit);
void pmu_detail_report_table(void (*put)(char));
void pmu_detail_report_csv(void (*put)(char));
void pmu_detail_report_json(void (*put)(char));
void pmu_detail_report_trace(void (*put)(char));

// Starting and stopping

/// Takes the counters and calibrates, and returns a status. It keeps what was counted.
int pmu_start(void);
void pmu_stop(void);
/// Forgets all counts and caveats, and the timeline.
void pmu_reset(void);
/// What `pmu_start` last returned, or else what has spoiled the profile or one of its rows.
int pmu_outcome(void);
/// A status as one sentence.
const char* pmu_message(int status);

// Visits

PMU_DETAIL_INLINE void pmu_enter(struct pmu_visit* visit, struct pmu_region* region) {
  PMU_DETAIL_SIZED(enter)(visit, region);
}

/// For a handler. Its counts have a row of their own, and are not in what it interrupted.
PMU_DETAIL_INLINE void pmu_enter_interrupt(struct pmu_visit* visit, struct pmu_region* region) {
  PMU_DETAIL_SIZED(enter_interrupt)(visit, region);
}

/// Ends either kind of visit. Call it on every way out, innermost visit first.
PMU_DETAIL_INLINE void pmu_leave(struct pmu_visit* visit) {
  // No calibration fits code whose objects cannot live in registers, and no macro shows GCC's -Og.
  struct {
    int first;
    int second;
  } probe = {1, 2};
  const int* const at = &probe.first;
  __asm__ volatile("" ::: "memory");
  if (__builtin_constant_p(*at + probe.second) != 0) {
    pmu_detail_leave(visit);
  } else {
    pmu_detail_leave_uncalibrated(visit);
  }
}

// Tasks, for a scheduler other than FreeRTOS

/// Copies the name. It is null when all PMU_MOST_TASKS are taken, which the next two accept.
struct pmu_task* pmu_begin_task(const char* name);
/// Call it only when the task changes.
void pmu_switch_to(struct pmu_task* task);
/// Ends the task's open visits, so call it while its stack is whole. It keeps its row.
void pmu_end_task(struct pmu_task* task);

// The timeline

/// It stops after the first visit of more than `most` ticks or cycles, until `pmu_reset`. The
/// status says whether the profiler has a timeline.
int pmu_freeze_when(struct pmu_region* region, uint64_t most);
/// The same for a visit's time with its waiting.
int pmu_freeze_when_elapsed(struct pmu_region* region, uint64_t most);
bool pmu_is_frozen(void);
/// The ticks or cycles in a second, so that the timeline shows real times.
void pmu_set_clock_rate(uint64_t hertz);

// Figures

uint64_t pmu_calls(const struct pmu_region* region);
/// `item` is a position in the plan, from 0. A figure that does not exist is not valid.
struct pmu_reading pmu_read(const struct pmu_region* region, enum pmu_statistic what,
                            unsigned item);
/// The same for all the tasks or regions that have a name.
struct pmu_reading pmu_read_named(const char* name, enum pmu_statistic what, unsigned item);
struct pmu_worst_visit pmu_worst(const struct pmu_region* region);

/// The format is chosen at the call, so that the linker can drop those that are never printed.
PMU_DETAIL_INLINE void pmu_report(void (*put)(char), enum pmu_format format) {
  if (format == PMU_CSV) {
    pmu_detail_report_csv(put);
  } else if (format == PMU_JSON) {
    pmu_detail_report_json(put);
  } else if (format == PMU_TRACE) {
    pmu_detail_report_trace(put);
  } else {
    pmu_detail_report_table(put);
  }
}

// The sampler of PMU_DEFINE_C_SAMPLER

/// Returns a status. Install the handler first.
int pmu_sampler_start(uint64_t period);
void pmu_sampler_stop(void);
/// Takes ELR, x30 and x29 as the interrupt found them, and says whether the sampler was a cause.
/// One without `pmu::callers` uses only the address. A sample carries the running task's name.
bool pmu_sampler_handle_interrupt(uintptr_t address, uintptr_t link, uintptr_t frame,
                                  struct pmu_stack stack);
/// Takes the samples and prints them for pmu-samples.
void pmu_sampler_print(void (*put)(char));

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*,readability-*-declaration*)

#ifdef PMU_DISABLE_REGIONS
#include <pmu/c/detail/disabled.h>
#endif

#endif
