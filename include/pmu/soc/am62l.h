// The PMU of the TI AM62L's Cortex-A53 cores, for C99 and assembly. It includes no system header.
#ifndef PMU_AM62L_H
#define PMU_AM62L_H

#include <pmu/generated/am62l.h>

// A type of their own lets a check tell contexts from an event, and `#if` still reads them.
#ifdef __ASSEMBLER__
#define AM62L_DETAIL_CONTEXTS(bits) bits
#else
#define AM62L_DETAIL_CONTEXTS(bits) bits##LL
#endif

// The contexts in which a counter can count. Join them with `|`.
#define AM62L_SECURE_EL0 AM62L_DETAIL_CONTEXTS(0x01)
#define AM62L_SECURE_EL1 AM62L_DETAIL_CONTEXTS(0x02)
#define AM62L_NON_SECURE_EL0 AM62L_DETAIL_CONTEXTS(0x04)
#define AM62L_NON_SECURE_EL1 AM62L_DETAIL_CONTEXTS(0x08)
#define AM62L_NON_SECURE_EL2 AM62L_DETAIL_CONTEXTS(0x10)
#define AM62L_EL3 AM62L_DETAIL_CONTEXTS(0x20)
#define AM62L_EVERYWHERE AM62L_DETAIL_CONTEXTS(0x3F)

#include <pmu/soc/detail/am62l_checks.h>

// Arithmetic alone, since assemblers lack `?:` and disagree on the value of a true comparison.
// Bit 0 of each result is the answer.
#define AM62L_DETAIL_IN(contexts, one) ((contexts) / (one))
#define AM62L_DETAIL_DIFFER(contexts, a, b) \
  (AM62L_DETAIL_IN(contexts, AM62L_##a) ^ AM62L_DETAIL_IN(contexts, AM62L_##b))
#define AM62L_DETAIL_BIT(field, set) (AM62L_PMU0_PMCCFILTR_EL0_##field##_MASK * ((set) & 1))

/// The filter bits without a check, which `#if` cannot make.
#define AM62L_PMU_FILTER_BITS(contexts)                                               \
  (AM62L_DETAIL_BIT(U, 1 ^ AM62L_DETAIL_IN(contexts, AM62L_SECURE_EL0)) |             \
   AM62L_DETAIL_BIT(P, 1 ^ AM62L_DETAIL_IN(contexts, AM62L_SECURE_EL1)) |             \
   AM62L_DETAIL_BIT(NSH, AM62L_DETAIL_IN(contexts, AM62L_NON_SECURE_EL2)) |           \
   AM62L_DETAIL_BIT(NSU, AM62L_DETAIL_DIFFER(contexts, SECURE_EL0, NON_SECURE_EL0)) | \
   AM62L_DETAIL_BIT(NSK, AM62L_DETAIL_DIFFER(contexts, SECURE_EL1, NON_SECURE_EL1)) | \
   AM62L_DETAIL_BIT(M, AM62L_DETAIL_DIFFER(contexts, SECURE_EL1, EL3)))

/// The same, where the compiler checks a constant set.
#define AM62L_PMU_FILTER(contexts) \
  (AM62L_PMU_FILTER_BITS(contexts) | AM62L_DETAIL_CHECK_CONTEXTS(contexts))

// Sets of counters. Join them with `|`.
#define AM62L_PMU_COUNTER(n) (AM62L_U(1) << (n))
#define AM62L_PMU_CYCLE_COUNTER AM62L_PMU0_PMCNTENSET_EL0_C_MASK
#define AM62L_PMU_ALL_COUNTERS (AM62L_PMU0_PMCNTENSET_EL0_P_MASK | AM62L_PMU_CYCLE_COUNTER)

/// The count to preload so that an event counter overflows after this many events, 1 to 2^32.
#define AM62L_PMU_OVERFLOW_AFTER(events) (AM62L_PMU0_PMEVCNTR_EL0_EVCNT_MASK + 1 - (events))

// What EL0 may do. Join them with `|`.
#define AM62L_EL0_MAY_DO_NOTHING 0
#define AM62L_EL0_MAY_READ_CYCLES AM62L_PMU0_PMUSERENR_EL0_CR_MASK
#define AM62L_EL0_MAY_READ_EVENTS AM62L_PMU0_PMUSERENR_EL0_ER_MASK
#define AM62L_EL0_MAY_INCREMENT AM62L_PMU0_PMUSERENR_EL0_SW_MASK
#define AM62L_EL0_MAY_DO_EVERYTHING AM62L_PMU0_PMUSERENR_EL0_EN_MASK

#ifndef __ASSEMBLER__

/// The numbers are those of `pmu::status`. After a failure, nothing has been written.
enum am62l_pmu_status {
  AM62L_PMU_OK = 0,
  AM62L_PMU_VALUE_DOES_NOT_FIT = 1,
  AM62L_PMU_NO_SUCH_COUNTER = 2,
  AM62L_PMU_COUNTS_NOWHERE = 3,
  AM62L_PMU_CHAIN_ON_EVEN_COUNTER = 4,
  AM62L_PMU_NO_COUNTER_FOR_GUEST = 6,
  AM62L_PMU_COUNTER_IN_USE = 45
};

#define AM62L_DETAIL_NODISCARD __attribute__((__warn_unused_result__))

// Each of these needs those before it.
// clang-format off
#include <pmu/soc/detail/am62l_controls.h>
#include <pmu/soc/detail/am62l_perf.h>
#ifdef __aarch64__
#include <pmu/soc/detail/am62l_instructions.h>
#include <pmu/soc/detail/am62l_access.h>
#include <pmu/soc/detail/am62l_indexed.h>
#include <pmu/soc/detail/am62l_total.h>
#include <pmu/soc/detail/am62l_save.h>
#endif
// clang-format on

#endif

#endif
