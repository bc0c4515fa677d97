// A 64-bit total from one event counter and its overflow interrupt, as `pmu::total` is in C++.
#ifndef PMU_DETAIL_AM62L_TOTAL_H
#define PMU_DETAIL_AM62L_TOTAL_H

/// Its members are the library's. The interrupt must be handled before the counter wraps again, on
/// the same core, and a read must not interrupt the handler.
struct am62l_pmu_total {
  unsigned counter;
  volatile unsigned wraps;
  volatile int stopped;
  volatile unsigned long long last;
};

/// Starts event counter `n`, which is already configured, from 0.
AM62L_DETAIL_NODISCARD static inline enum am62l_pmu_status am62l_pmu_total_start(
    struct am62l_pmu_total* total, unsigned n) {
  if (n >= AM62L_PMU0_PMEVCNTR_EL0_COUNT) {
    return AM62L_PMU_NO_SUCH_COUNTER;
  }
  am62l_detail_disable(AM62L_PMU_COUNTER(n));
  am62l_detail_set_count(n, 0);
  am62l_pmu_clear_overflows(AM62L_PMU_COUNTER(n));
  total->counter = n;
  total->wraps = 0;
  total->stopped = 0;
  __asm__ __volatile__("" : : : "memory");  // The handler must find these.
  am62l_pmu_enable_interrupts(AM62L_PMU_COUNTER(n));
  am62l_detail_start(AM62L_PMU_COUNTER(n), AM62L_PMU0_PMCR_EL0_E_MASK);
  return AM62L_PMU_OK;
}
#define am62l_pmu_total_start(total, n) \
  am62l_pmu_total_start(total, AM62L_DETAIL_CHECKED_COUNTER(n))

/// Call it for every PMU interrupt. It returns 1 if this counter was a cause, and otherwise 0.
static inline int am62l_pmu_total_handle_interrupt(struct am62l_pmu_total* total) {
  const unsigned bit = AM62L_PMU_COUNTER(total->counter);
  const unsigned flags = am62l_pmu_overflows();
  if ((flags & am62l_detail_interrupts() & bit) == 0) {
    return 0;
  }
  am62l_pmu_clear_overflows(bit);
  AM62L_DETAIL_ISB();
  total->wraps = total->wraps + 1;
  return 1;
}

/// It counts a wrap whose interrupt is still pending, and starts again if one comes meanwhile.
static inline unsigned long long am62l_pmu_total_read(const struct am62l_pmu_total* total) {
  const unsigned bit = AM62L_PMU_COUNTER(total->counter);
  unsigned handled;
  unsigned long long wraps;
  unsigned long long count;
  if ((am62l_detail_interrupts() & bit) == 0 && total->stopped != 0) {
    return total->last;
  }
  do {
    handled = total->wraps;
    wraps = handled;
    AM62L_DETAIL_ISB();
    count = am62l_detail_count(total->counter);
    AM62L_DETAIL_ISB();
    if ((am62l_pmu_overflows() & bit) != 0) {
      AM62L_DETAIL_ISB();
      count = am62l_detail_count(total->counter);  // The first may be from before the wrap.
      ++wraps;
    }
  } while (handled != total->wraps);
  return count | (wraps << AM62L_PMU0_PMEVCNTR_EL0_EVCNT_WIDTH);
}

/// A read still gives the total afterwards, whoever then uses the counter.
static inline void am62l_pmu_total_stop(struct am62l_pmu_total* total) {
  am62l_pmu_disable_interrupts(AM62L_PMU_COUNTER(total->counter));
  am62l_detail_disable(AM62L_PMU_COUNTER(total->counter));
  total->last = am62l_pmu_total_read(total);
  total->stopped = 1;
}

#endif
