// The C functions of <pmu/am62l.h> that take a counter which is chosen at run time.
#ifndef PMU_DETAIL_AM62L_INDEXED_H
#define PMU_DETAIL_AM62L_INDEXED_H

// The instruction holds the counter's number, so the choice is a switch. The cycle counter has the
// number of its bit in a set, and any other number is the caller's to rule out.
#define AM62L_DETAIL_CYCLE_SLOT AM62L_PMU0_PMCNTENSET_EL0_C_SHIFT
#define AM62L_DETAIL_SWITCH(slot, array, of_cycles, ACCESS)  \
  switch (slot) {                                            \
    case 0: ACCESS(AM62L_DETAIL_ELEMENT(array, 0)); break;   \
    case 1: ACCESS(AM62L_DETAIL_ELEMENT(array, 1)); break;   \
    case 2: ACCESS(AM62L_DETAIL_ELEMENT(array, 2)); break;   \
    case 3: ACCESS(AM62L_DETAIL_ELEMENT(array, 3)); break;   \
    case 4: ACCESS(AM62L_DETAIL_ELEMENT(array, 4)); break;   \
    case 5: ACCESS(AM62L_DETAIL_ELEMENT(array, 5)); break;   \
    default: ACCESS(AM62L_PMU0_##of_cycles##_SYSREG); break; \
  }
#define AM62L_DETAIL_LOAD(sysreg) bits = AM62L_PMU_READ(sysreg)
#define AM62L_DETAIL_STORE(sysreg) AM62L_PMU_WRITE(sysreg, bits)

static inline unsigned long long am62l_detail_count(unsigned slot) {
  unsigned long long bits;
  AM62L_DETAIL_SWITCH(slot, PMEVCNTR_EL0, PMCCNTR_EL0, AM62L_DETAIL_LOAD)
  return bits;
}

static inline unsigned long long am62l_detail_type(unsigned slot) {
  unsigned long long bits;
  AM62L_DETAIL_SWITCH(slot, PMEVTYPER_EL0, PMCCFILTR_EL0, AM62L_DETAIL_LOAD)
  return bits;
}

static inline void am62l_detail_set_count(unsigned slot, unsigned long long bits) {
  AM62L_DETAIL_SWITCH(slot, PMEVCNTR_EL0, PMCCNTR_EL0, AM62L_DETAIL_STORE)
}

// clang-format off
static inline void am62l_detail_set_type(unsigned slot, unsigned long long bits) {
  AM62L_DETAIL_SWITCH(slot, PMEVTYPER_EL0, PMCCFILTR_EL0, AM62L_DETAIL_STORE)
}
// clang-format on
#undef AM62L_DETAIL_STORE
#undef AM62L_DETAIL_LOAD
#undef AM62L_DETAIL_SWITCH

static inline enum am62l_pmu_status am62l_detail_check_set_up(unsigned n, unsigned long long event,
                                                              unsigned long long contexts) {
  if (event > AM62L_PMU0_PMEVTYPER_EL0_EVTCOUNT_MASK || contexts > (unsigned)AM62L_EVERYWHERE) {
    return AM62L_PMU_VALUE_DOES_NOT_FIT;
  }
  if (event == AM62L_EVENT_CHAIN && n % 2 == 0) {
    return AM62L_PMU_CHAIN_ON_EVEN_COUNTER;
  }
  if (contexts == 0) {
    return AM62L_PMU_COUNTS_NOWHERE;
  }
  return n < AM62L_PMU0_PMEVCNTR_EL0_COUNT ? AM62L_PMU_OK : AM62L_PMU_NO_SUCH_COUNTER;
}
#define AM62L_DETAIL_CHECKED_SET_UP(n, event, contexts)                               \
  AM62L_DETAIL_CHECKED_COUNTER(n), (event) | (int)AM62L_DETAIL_CHECK_EVENT(n, event), \
      (contexts) | (int)AM62L_DETAIL_CHECK_CONTEXTS(contexts)

/// Chooses what event counter `n` counts, and where. The counter should be stopped.
AM62L_DETAIL_NODISCARD static inline enum am62l_pmu_status am62l_pmu_configure(
    unsigned n, unsigned long long event, unsigned long long contexts) {
  const enum am62l_pmu_status status = am62l_detail_check_set_up(n, event, contexts);
  if (status == AM62L_PMU_OK) {
    am62l_detail_set_type(n, event | AM62L_PMU_FILTER_BITS(contexts));
  }
  return status;
}
#define am62l_pmu_configure(n, event, contexts) \
  am62l_pmu_configure(AM62L_DETAIL_CHECKED_SET_UP(n, event, contexts))

AM62L_DETAIL_NODISCARD static inline enum am62l_pmu_status am62l_pmu_read_counter(
    unsigned n, unsigned long long* count) {
  if (n >= AM62L_PMU0_PMEVCNTR_EL0_COUNT) {
    return AM62L_PMU_NO_SUCH_COUNTER;
  }
  *count = am62l_detail_count(n);
  return AM62L_PMU_OK;
}
#define am62l_pmu_read_counter(n, count) \
  am62l_pmu_read_counter(AM62L_DETAIL_CHECKED_COUNTER(n), count)

/// Sets event counter `n` to a number, or to `AM62L_PMU_OVERFLOW_AFTER(events)`.
AM62L_DETAIL_NODISCARD static inline enum am62l_pmu_status am62l_pmu_preload(
    unsigned n, unsigned long long count) {
  if (count > AM62L_PMU0_PMEVCNTR_EL0_EVCNT_MASK) {
    return AM62L_PMU_VALUE_DOES_NOT_FIT;
  }
  if (n >= AM62L_PMU0_PMEVCNTR_EL0_COUNT) {
    return AM62L_PMU_NO_SUCH_COUNTER;
  }
  am62l_detail_set_count(n, count);
  return AM62L_PMU_OK;
}
#define am62l_pmu_preload(n, count) am62l_pmu_preload(AM62L_DETAIL_CHECKED_COUNTER(n), count)

// Takes each counter of a set in turn, lowest first.
#define AM62L_DETAIL_FOR_EACH(slot, counters)                                         \
  for ((slot) = 0; (slot) <= AM62L_DETAIL_CYCLE_SLOT;                                 \
       (slot) = (slot) == AM62L_PMU0_PMEVCNTR_EL0_COUNT - 1 ? AM62L_DETAIL_CYCLE_SLOT \
                                                            : (slot) + 1)             \
    if (((counters) & AM62L_PMU_COUNTER(slot)) != 0)

/// Zeroes these counters and no others.
static inline void am62l_pmu_reset(unsigned counters) {
  unsigned slot;
  AM62L_DETAIL_FOR_EACH(slot, counters) { am62l_detail_set_count(slot, 0); }
}
#define am62l_pmu_reset(counters) am62l_pmu_reset(AM62L_DETAIL_CHECKED_SET(counters))

#endif
