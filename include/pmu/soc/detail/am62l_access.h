// The C accessors of <pmu/am62l.h>, for the core that runs them.
#ifndef PMU_DETAIL_AM62L_ACCESS_H
#define PMU_DETAIL_AM62L_ACCESS_H

#define AM62L_DETAIL_QUOTE(name) #name
#define AM62L_DETAIL_TEXT(name) AM62L_DETAIL_QUOTE(name)
#define AM62L_DETAIL_ISB() __asm__ __volatile__("isb" : : : "memory")

/// `sysreg` is one of the generated names, such as AM62L_PMU0_PMCR_EL0_SYSREG.
#define AM62L_PMU_WRITE(sysreg, value)                          \
  __asm__ __volatile__("msr " AM62L_DETAIL_TEXT(sysreg) ", %x0" \
                       :                                        \
                       : "rZ"((unsigned long long)(value)))
#define AM62L_PMU_READ(sysreg)                                                      \
  __extension__({                                                                   \
    unsigned long long am62l_value;                                                 \
    __asm__ __volatile__("mrs %0, " AM62L_DETAIL_TEXT(sysreg) : "=r"(am62l_value)); \
    am62l_value;                                                                    \
  })

// The instruction holds the counter's number, so `n` is a digit or a macro for one.
#define AM62L_DETAIL_ELEMENT(array, n) AM62L_PMU0_##array##_SYSREG_##n
#define AM62L_PMU_CONFIGURE(n, event, contexts)                                               \
  AM62L_PMU_WRITE(AM62L_DETAIL_ELEMENT(PMEVTYPER_EL0, n),                                     \
                  (event) | AM62L_PMU_FILTER(contexts) |                                      \
                      AM62L_DETAIL_REQUIRE((event) <= AM62L_PMU0_PMEVTYPER_EL0_EVTCOUNT_MASK, \
                                           the_event_does_not_fit) |                          \
                      AM62L_DETAIL_REQUIRE((event) != AM62L_EVENT_CHAIN || (n) % 2 == 1,      \
                                           chain_needs_an_odd_counter))
#define AM62L_PMU_CONFIGURE_CYCLES(contexts) \
  AM62L_PMU_WRITE(AM62L_PMU0_PMCCFILTR_EL0_SYSREG, AM62L_PMU_FILTER(contexts))
#define AM62L_PMU_READ_COUNTER(n) AM62L_PMU_READ(AM62L_DETAIL_ELEMENT(PMEVCNTR_EL0, n))
#define AM62L_PMU_PRELOAD(n, count) AM62L_PMU_WRITE(AM62L_DETAIL_ELEMENT(PMEVCNTR_EL0, n), count)

// NOLINTBEGIN(modernize-redundant-void-arg): this is C.
static inline unsigned long long am62l_pmu_read_cycles(void) {
  return AM62L_PMU_READ(AM62L_PMU0_PMCCNTR_EL0_SYSREG);
}

/// Also turns the PMU on, with a 64-bit cycle counter. The barriers put the set-up before the
/// start, and the start before the work.
static inline void am62l_pmu_start(unsigned counters) {
  AM62L_DETAIL_ISB();
  AM62L_PMU_WRITE(AM62L_PMU0_PMCR_EL0_SYSREG, AM62L_PMU_READ(AM62L_PMU0_PMCR_EL0_SYSREG) |
                                                  AM62L_PMU0_PMCR_EL0_E_MASK |
                                                  AM62L_PMU0_PMCR_EL0_LC_MASK);
  AM62L_PMU_WRITE(AM62L_PMU0_PMCNTENSET_EL0_SYSREG, counters);
  AM62L_DETAIL_ISB();
}

static inline void am62l_pmu_stop(unsigned counters) {
  AM62L_DETAIL_ISB();
  AM62L_PMU_WRITE(AM62L_PMU0_PMCNTENCLR_EL0_SYSREG, counters);
  AM62L_DETAIL_ISB();
}

/// For polling: returns all counters that have overflowed, and clears their flags, whoever's they
/// are. A handler calls `am62l_pmu_acknowledge_interrupt`.
static inline unsigned am62l_pmu_acknowledge(void) {
  const unsigned long long flags = AM62L_PMU_READ(AM62L_PMU0_PMOVSCLR_EL0_SYSREG);
  AM62L_PMU_WRITE(AM62L_PMU0_PMOVSCLR_EL0_SYSREG, flags);
  AM62L_DETAIL_ISB();  // Else the interrupt may still be raised when the handler ends it.
  return (unsigned)flags;
}

/// For handlers: returns the counters that raised the interrupt, and clears only their flags. The
/// flag of a counter with no interrupt is how its owner learns of a wrap. It needs EL1.
static inline unsigned am62l_pmu_acknowledge_interrupt(void) {
  const unsigned long long flags = AM62L_PMU_READ(AM62L_PMU0_PMOVSCLR_EL0_SYSREG);
  const unsigned long long raised = flags & AM62L_PMU_READ(AM62L_PMU0_PMINTENSET_EL1_SYSREG);
  AM62L_PMU_WRITE(AM62L_PMU0_PMOVSCLR_EL0_SYSREG, raised);
  AM62L_DETAIL_ISB();
  return (unsigned)raised;
}
// NOLINTEND(modernize-redundant-void-arg)

#endif
