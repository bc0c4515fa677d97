// What the calls become under PMU_DISABLE_REGIONS. They are macros because an empty function leaves
// instructions at -O0. Their arguments are checked and count as used, but are not evaluated.
#ifndef PMU_C_DETAIL_DISABLED_H
#define PMU_C_DETAIL_DISABLED_H

#include <pmu/c/types.h>

#define PMU_DETAIL_SKIP(call) (0 ? (call) : (void)0)

// A result may be ignored. GCC warns of that, unless it comes from a statement in brackets.
// At -O0 Clang keeps the dead call in a choice between two structures.
#ifdef __clang__
#define PMU_DETAIL_INSTEAD(call, result) (PMU_DETAIL_SKIP((void)(call)), (result))
#else
#define PMU_DETAIL_INSTEAD(call, result) (__extension__({ 0 ? (call) : (result); }))
#endif

#ifdef __cplusplus
#define PMU_DETAIL_MAKE(type, ...) (type{__VA_ARGS__})
#define PMU_DETAIL_NULL nullptr
#else
#define PMU_DETAIL_MAKE(type, ...) ((struct type){__VA_ARGS__})
#define PMU_DETAIL_NULL ((void*)0)
#endif

/// `pmu::status::regions_disabled`, and a reading with `pmu::caveat::not_measured`.
#define PMU_DETAIL_DISABLED 68
#define PMU_DETAIL_UNMEASURED 0, 1, false, false, false

// NOLINTBEGIN(readability-identifier-naming): they stand for functions.
#define pmu_start() PMU_DETAIL_INSTEAD(pmu_start(), PMU_OK)
#define pmu_stop() PMU_DETAIL_SKIP(pmu_stop())
#define pmu_reset() PMU_DETAIL_SKIP(pmu_reset())
#define pmu_outcome() PMU_DETAIL_INSTEAD(pmu_outcome(), PMU_DETAIL_DISABLED)
#define pmu_message(...) PMU_DETAIL_INSTEAD(pmu_message(__VA_ARGS__), "Regions are disabled.")
#define pmu_enter(...) PMU_DETAIL_SKIP(pmu_enter(__VA_ARGS__))
#define pmu_enter_interrupt(...) PMU_DETAIL_SKIP(pmu_enter_interrupt(__VA_ARGS__))
#define pmu_leave(...) PMU_DETAIL_SKIP(pmu_leave(__VA_ARGS__))
#define pmu_begin_task(...) PMU_DETAIL_INSTEAD(pmu_begin_task(__VA_ARGS__), PMU_DETAIL_NULL)
#define pmu_switch_to(...) PMU_DETAIL_SKIP(pmu_switch_to(__VA_ARGS__))
#define pmu_end_task(...) PMU_DETAIL_SKIP(pmu_end_task(__VA_ARGS__))
#define pmu_freeze_when(...) PMU_DETAIL_INSTEAD(pmu_freeze_when(__VA_ARGS__), PMU_OK)
#define pmu_freeze_when_elapsed(...) \
  PMU_DETAIL_INSTEAD(pmu_freeze_when_elapsed(__VA_ARGS__), PMU_OK)
#define pmu_is_frozen() PMU_DETAIL_INSTEAD(pmu_is_frozen(), false)
#define pmu_set_clock_rate(...) PMU_DETAIL_SKIP(pmu_set_clock_rate(__VA_ARGS__))
#define pmu_calls(...) PMU_DETAIL_INSTEAD(pmu_calls(__VA_ARGS__), 0)
#define pmu_read(...) \
  PMU_DETAIL_INSTEAD(pmu_read(__VA_ARGS__), PMU_DETAIL_MAKE(pmu_reading, PMU_DETAIL_UNMEASURED))
#define pmu_read_named(...)                       \
  PMU_DETAIL_INSTEAD(pmu_read_named(__VA_ARGS__), \
                     PMU_DETAIL_MAKE(pmu_reading, PMU_DETAIL_UNMEASURED))
#define pmu_worst(...)        \
  PMU_DETAIL_INSTEAD(         \
      pmu_worst(__VA_ARGS__), \
      PMU_DETAIL_MAKE(pmu_worst_visit, {PMU_DETAIL_UNMEASURED}, 0, PMU_DETAIL_NULL))
#define pmu_report(...) PMU_DETAIL_SKIP(pmu_report(__VA_ARGS__))
#define pmu_sampler_start(...) PMU_DETAIL_INSTEAD(pmu_sampler_start(__VA_ARGS__), PMU_OK)
#define pmu_sampler_stop() PMU_DETAIL_SKIP(pmu_sampler_stop())
#define pmu_sampler_handle_interrupt(...) \
  PMU_DETAIL_INSTEAD(pmu_sampler_handle_interrupt(__VA_ARGS__), false)
#define pmu_sampler_print(...) PMU_DETAIL_SKIP(pmu_sampler_print(__VA_ARGS__))
// NOLINTEND(readability-identifier-naming)

#endif
