// A 64-bit total from one event counter and its overflow interrupt, as `pmu::total` is in C++.
#ifndef PMU_DETAIL_AM62L_TOTAL_H
#define PMU_DETAIL_AM62L_TOTAL_H

/// Its members are the library's, and one that is all zeros has not been started. The interrupt
/// must be handled before the counter wraps again, on the same core, and a read must not interrupt
/// the handler.
struct am62l_pmu_total {
  volatile unsigned state;
  volatile unsigned counter;
  volatile unsigned wraps;
  volatile unsigned missed;
  volatile unsigned watched_wrap;
  volatile unsigned watched_count;
  volatile unsigned long long last;
};

// Unlikely numbers, since a total on the stack may hold anything before its first start.
#define AM62L_DETAIL_RUNNING 0x70A15A01U
#define AM62L_DETAIL_STOPPED 0x70A15A02U

/// A running counter is somebody's, unless it has no set-up, as a boot loader leaves it.
static inline int am62l_detail_in_use(unsigned n) {
  return (am62l_pmu_enabled() & AM62L_PMU_COUNTER(n)) != 0 &&
         (AM62L_PMU_READ(AM62L_PMU0_PMCR_EL0_SYSREG) & AM62L_PMU0_PMCR_EL0_E_MASK) != 0 &&
         (am62l_detail_type(n) != 0 || (am62l_detail_interrupts() & AM62L_PMU_COUNTER(n)) != 0);
}

static inline void am62l_detail_silence(unsigned n) {
  am62l_pmu_disable_interrupts(AM62L_PMU_COUNTER(n));
  am62l_detail_disable(AM62L_PMU_COUNTER(n));
  am62l_pmu_clear_overflows(AM62L_PMU_COUNTER(n));
}

/// Leaves counter `n` stopped, and frees the one that the total had, unless `n` is another's.
static inline enum am62l_pmu_status am62l_detail_total_take(struct am62l_pmu_total* total,
                                                            unsigned n) {
  int holds;
  if (n >= AM62L_PMU0_PMEVCNTR_EL0_COUNT) {
    return AM62L_PMU_NO_SUCH_COUNTER;
  }
  holds = total->state == AM62L_DETAIL_RUNNING &&
          (am62l_detail_interrupts() & AM62L_PMU_COUNTER(total->counter)) != 0;
  if ((holds == 0 || total->counter != n) && am62l_detail_in_use(n) != 0) {
    if (holds == 0) {
      total->state = 0;
    }
    return AM62L_PMU_COUNTER_IN_USE;
  }
  if (holds != 0 && total->counter != n) {
    am62l_detail_silence(total->counter);
  }
  am62l_detail_silence(n);
  return AM62L_PMU_OK;
}

static inline void am62l_detail_total_run(struct am62l_pmu_total* total, unsigned n) {
  am62l_detail_set_count(n, 0);
  total->counter = n;
  total->wraps = 0;
  total->missed = 0;
  total->watched_wrap = 0;
  total->state = AM62L_DETAIL_RUNNING;
  am62l_pmu_enable_interrupts(AM62L_PMU_COUNTER(n));
  am62l_pmu_start(AM62L_PMU_COUNTER(n));
}

/// Starts event counter `n` from 0, unless it is somebody else's. With an event and contexts as two
/// more arguments, it also configures the counter.
AM62L_DETAIL_NODISCARD static inline enum am62l_pmu_status am62l_pmu_total_start(
    struct am62l_pmu_total* total, unsigned n) {
  const enum am62l_pmu_status status = am62l_detail_total_take(total, n);
  if (status == AM62L_PMU_OK) {
    am62l_detail_total_run(total, n);
  }
  return status;
}

AM62L_DETAIL_NODISCARD static inline enum am62l_pmu_status am62l_detail_total_start_with(
    struct am62l_pmu_total* total, unsigned n, unsigned long long event,
    unsigned long long contexts) {
  enum am62l_pmu_status status = am62l_detail_check_set_up(n, event, contexts);
  if (status == AM62L_PMU_OK) {
    status = am62l_detail_total_take(total, n);
  }
  if (status == AM62L_PMU_OK) {
    am62l_detail_set_type(n, event | AM62L_PMU_FILTER_BITS(contexts));
    am62l_detail_total_run(total, n);
  }
  return status;
}

#define AM62L_DETAIL_START_AS_IT_IS(total, n) \
  (am62l_pmu_total_start)(total, AM62L_DETAIL_CHECKED_COUNTER(n))
#define AM62L_DETAIL_START_WITH(total, n, event, contexts) \
  am62l_detail_total_start_with(total, AM62L_DETAIL_CHECKED_SET_UP(n, event, contexts))
#define AM62L_DETAIL_FIFTH(a, b, c, d, fifth, ...) fifth
#define am62l_pmu_total_start(...)                                                  \
  AM62L_DETAIL_FIFTH(__VA_ARGS__, AM62L_DETAIL_START_WITH, AM62L_DETAIL_START_WITH, \
                     AM62L_DETAIL_START_AS_IT_IS, 0, 0)                             \
  (__VA_ARGS__)

/// Reads the count while the flag of this wrap is set. One flag cannot show a second wrap, but a
/// count that has fallen does.
static inline unsigned am62l_detail_total_watch(struct am62l_pmu_total* total, unsigned wrap) {
  // These come first, so that a call which interrupts this one makes no false or double wrap.
  const unsigned missed = total->missed;
  const unsigned before = total->watched_wrap == wrap ? total->watched_count : 0;
  unsigned count;
  AM62L_DETAIL_ISB();
  count = (unsigned)am62l_detail_count(total->counter);
  total->watched_count = count;
  total->watched_wrap = wrap;
  if (count < before) {
    total->missed = missed + 1;
  }
  return count;
}

/// Call it for every PMU interrupt. It returns 1 if this total was a cause, and otherwise 0.
static inline int am62l_pmu_total_handle_interrupt(struct am62l_pmu_total* total) {
  unsigned flags;
  unsigned wrap;
  if (total->state != AM62L_DETAIL_RUNNING) {
    return 0;
  }
  flags = am62l_pmu_overflows();
  if ((flags & am62l_detail_interrupts() & AM62L_PMU_COUNTER(total->counter)) == 0) {
    return 0;
  }
  wrap = total->wraps + 1;
  (void)am62l_detail_total_watch(total, wrap);
  am62l_pmu_clear_overflows(AM62L_PMU_COUNTER(total->counter));
  AM62L_DETAIL_ISB();
  total->wraps = wrap;
  return 1;
}

/// It counts a wrap whose interrupt is still pending, and starts again if one comes meanwhile.
static inline unsigned long long am62l_pmu_total_read(struct am62l_pmu_total* total) {
  unsigned handled;
  unsigned wraps;
  unsigned long long count;
  if (total->state != AM62L_DETAIL_RUNNING) {
    return total->state == AM62L_DETAIL_STOPPED ? total->last : 0;
  }
  do {
    handled = total->wraps;
    wraps = handled;
    AM62L_DETAIL_ISB();
    count = am62l_detail_count(total->counter);
    AM62L_DETAIL_ISB();
    if ((am62l_pmu_overflows() & AM62L_PMU_COUNTER(total->counter)) != 0) {
      count = am62l_detail_total_watch(total, ++wraps);  // The first may be from before the wrap.
    }
  } while (handled != total->wraps);
  wraps += total->missed;
  return count | ((unsigned long long)wraps << AM62L_PMU0_PMEVCNTR_EL0_EVCNT_WIDTH);
}

/// 0 unless the total was started, and once the counter has been seen to wrap again with its
/// interrupt still pending. The total includes that wrap, but others may have gone unseen.
static inline int am62l_pmu_total_valid(const struct am62l_pmu_total* total) {
  return (total->state == AM62L_DETAIL_RUNNING || total->state == AM62L_DETAIL_STOPPED) &&
         total->missed == 0;
}

/// Frees the counter. A read still gives the total.
static inline void am62l_pmu_total_stop(struct am62l_pmu_total* total) {
  if (total->state == AM62L_DETAIL_RUNNING) {
    am62l_pmu_disable_interrupts(AM62L_PMU_COUNTER(total->counter));
    am62l_detail_disable(AM62L_PMU_COUNTER(total->counter));
    total->last = am62l_pmu_total_read(total);
    total->state = AM62L_DETAIL_STOPPED;
    am62l_pmu_clear_overflows(AM62L_PMU_COUNTER(total->counter));
  }
}

#endif
