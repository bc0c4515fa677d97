// Contexts as Linux's perf takes them. It is a part of <pmu/am62l.h>.
#ifndef PMU_DETAIL_AM62L_PERF_H
#define PMU_DETAIL_AM62L_PERF_H

// The sets that perf can tell apart. It never sets NSU, NSK or M, so EL3 goes with EL1.
#define AM62L_PERF_USER (AM62L_SECURE_EL0 | AM62L_NON_SECURE_EL0)
#define AM62L_PERF_KERNEL (AM62L_SECURE_EL1 | AM62L_NON_SECURE_EL1 | AM62L_EL3)
#define AM62L_PERF_HYPERVISOR AM62L_NON_SECURE_EL2

#define AM62L_DETAIL_LACKS(contexts, set) (((contexts) & (set)) == 0)
#define AM62L_DETAIL_ALL_OR_NONE(contexts, set) \
  (AM62L_DETAIL_LACKS(contexts, set) || ((contexts) & (set)) == (set))

// An initialiser can return no status, so a set that only run time knows is refused too.
#ifdef __cplusplus
#define AM62L_DETAIL_IS_FIXED(contexts) __builtin_constant_p(contexts)
#else
#define AM62L_DETAIL_IS_FIXED(contexts) AM62L_DETAIL_IS_CONSTANT((contexts) != 0)
#endif
#define AM62L_DETAIL_CHECK_FOR_PERF(contexts)                                                \
  (AM62L_DETAIL_CHECK_CONTEXTS(contexts) |                                                   \
   AM62L_DETAIL_REQUIRE(AM62L_DETAIL_IS_FIXED(contexts), a_filter_for_perf_must_be_constant, \
                        "A filter for perf must be constant.") |                             \
   AM62L_DETAIL_REQUIRE(AM62L_DETAIL_ALL_OR_NONE(contexts, AM62L_PERF_USER) &&               \
                            AM62L_DETAIL_ALL_OR_NONE(contexts, AM62L_PERF_KERNEL),           \
                        perf_takes_only_AM62L_PERF_USER_KERNEL_and_HYPERVISOR,               \
                        "perf takes only AM62L_PERF_USER, _KERNEL and _HYPERVISOR."))

/// The `exclude_` members for a constant set of contexts, in a `perf_event_attr`'s initialiser.
#define AM62L_PERF_FILTER(contexts)                                                               \
  .exclude_user =                                                                                 \
      AM62L_DETAIL_LACKS(contexts, AM62L_PERF_USER | (int)AM62L_DETAIL_CHECK_FOR_PERF(contexts)), \
  .exclude_kernel = AM62L_DETAIL_LACKS(contexts, AM62L_PERF_KERNEL),                              \
  .exclude_hv = AM62L_DETAIL_LACKS(contexts, AM62L_PERF_HYPERVISOR)

#endif
