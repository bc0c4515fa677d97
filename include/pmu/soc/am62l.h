// The PMU of the TI AM62L's Cortex-A53 cores, for C99 and assembly. It includes no system header.
#ifndef PMU_AM62L_H
#define PMU_AM62L_H

#include <pmu/generated/am62l.h>

// The contexts in which a counter can count. Join them with `|`.
#define AM62L_SECURE_EL0 0x01
#define AM62L_SECURE_EL1 0x02
#define AM62L_NON_SECURE_EL0 0x04
#define AM62L_NON_SECURE_EL1 0x08
#define AM62L_NON_SECURE_EL2 0x10
#define AM62L_EL3 0x20
#define AM62L_EVERYWHERE 0x3F

// Arithmetic alone, since assemblers lack `?:` and disagree on the value of a true comparison.
#define AM62L_DETAIL_IN(contexts, one) (((contexts) / (one)) & 1)
#define AM62L_DETAIL_DIFFER(contexts, a, b) \
  (AM62L_DETAIL_IN(contexts, AM62L_##a) ^ AM62L_DETAIL_IN(contexts, AM62L_##b))
#define AM62L_DETAIL_BIT(field, set) (AM62L_PMU0_PMCCFILTR_EL0_##field##_MASK * (set))

/// The filter bits for any set of contexts, even an empty or run-time one. It also works in `#if`.
#define AM62L_PMU_FILTER_BITS(contexts)                                               \
  (AM62L_DETAIL_BIT(U, 1 - AM62L_DETAIL_IN(contexts, AM62L_SECURE_EL0)) |             \
   AM62L_DETAIL_BIT(P, 1 - AM62L_DETAIL_IN(contexts, AM62L_SECURE_EL1)) |             \
   AM62L_DETAIL_BIT(NSH, AM62L_DETAIL_IN(contexts, AM62L_NON_SECURE_EL2)) |           \
   AM62L_DETAIL_BIT(NSU, AM62L_DETAIL_DIFFER(contexts, SECURE_EL0, NON_SECURE_EL0)) | \
   AM62L_DETAIL_BIT(NSK, AM62L_DETAIL_DIFFER(contexts, SECURE_EL1, NON_SECURE_EL1)) | \
   AM62L_DETAIL_BIT(M, AM62L_DETAIL_DIFFER(contexts, SECURE_EL1, EL3)))

// C99 has no static_assert, but a compiler quotes the name of a bit-field whose width is negative.
#if defined(__ASSEMBLER__) || defined(__cplusplus)
#define AM62L_DETAIL_REQUIRE(condition, otherwise) 0
#else
#define AM62L_DETAIL_REQUIRE(condition, otherwise) \
  (0 * sizeof(struct { unsigned otherwise : (condition) ? 1 : -1; }))
#endif

/// The filter bits for a constant set of contexts, which C checks.
#define AM62L_PMU_FILTER(contexts)                                         \
  (AM62L_PMU_FILTER_BITS(contexts) |                                       \
   AM62L_DETAIL_REQUIRE((contexts) != 0, the_filter_would_count_nowhere) | \
   AM62L_DETAIL_REQUIRE((contexts) <= AM62L_EVERYWHERE, this_is_not_a_set_of_contexts))

// Sets of counters. Join them with `|`.
#define AM62L_PMU_COUNTER(n) (AM62L_U(1) << (n))
#define AM62L_PMU_CYCLE_COUNTER AM62L_PMU0_PMCNTENSET_EL0_C_MASK

#if defined(__aarch64__) && !defined(__ASSEMBLER__)
#include <pmu/soc/detail/am62l_access.h>
#endif

#endif
