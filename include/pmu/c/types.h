// The types that C shares with the C++ file that defines the profiler.
#ifndef PMU_C_TYPES_H
#define PMU_C_TYPES_H

// NOLINTBEGIN(modernize-*): this is C.
#include <stdbool.h>
#include <stdint.h>

/// The most events that the plan may count. Give all files the same plain number.
#ifndef PMU_MOST_COUNTS
#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
#define PMU_MOST_COUNTS 1
#else
#define PMU_MOST_COUNTS 7
#endif
#endif

// A file with another number asks for names that nobody defines, and so does not link.
#define PMU_DETAIL_PASTE(name, counts) name##_with_PMU_MOST_COUNTS_##counts
#define PMU_DETAIL_WITH(name, counts) PMU_DETAIL_PASTE(name, counts)
#define PMU_DETAIL_SIZED(name) PMU_DETAIL_WITH(pmu_detail_##name, PMU_MOST_COUNTS)

#ifdef PMU_DISABLE_REGIONS

__extension__ struct pmu_region {
  char nothing[0];
};
__extension__ struct pmu_visit {
  char nothing[0];
};

#else

/// Room for the engine's region. Only PMU_REGION makes one, and its members are private.
struct __attribute__((aligned(8))) pmu_region {
  const char* name;
  uint8_t flags[8];
  uintptr_t parent;
  uint64_t calls;
  uintptr_t recent;
  const void* recent_caller;
  uintptr_t pointers[5];
#ifdef __linux__
  uint64_t numbers[8 + (6 * PMU_MOST_COUNTS)];
#else
  uint64_t numbers[7 + (6 * PMU_MOST_COUNTS)];
#endif
};

/// It needs no initial value, and must stay where it is from `pmu_enter` to `pmu_leave`.
struct __attribute__((aligned(8))) pmu_visit {
  uintptr_t pointers[6];
  uint64_t numbers[1 + PMU_MOST_COUNTS];
};

#endif

struct pmu_task;

enum pmu_statistic {
  PMU_TOTAL,    ///< With the regions within it.
  PMU_SELF,     ///< Without them.
  PMU_MINIMUM,  ///< Of the totals of single visits.
  PMU_MAXIMUM,
  PMU_ELAPSED  ///< The longest visit with its waiting. Only ticks or cycles have it.
};

struct pmu_reading {
  uint64_t value;    ///< A count, or a metric in millionths.
  uint16_t caveats;  ///< The bits of `pmu::caveat`.
  bool valid;        ///< An estimate is valid, though not exact.
  bool exact;
  bool negative;  ///< Only a formula can be.
};

/// The visit that took the most ticks or cycles, or the most of the first event without either.
struct pmu_worst_visit {
  struct pmu_reading count;
  uint64_t ended_at;  ///< On the scale of the timeline.
  const char* task;   ///< Its name, or null outside any task.
};

/// All of it must be readable, and a sampler reads nothing else.
struct pmu_stack {
  const void* begin;
  const void* end;  ///< One past its highest byte.
};
// NOLINTEND(modernize-*)

#endif
