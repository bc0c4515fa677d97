// The C accessors of <pmu/am62l.h>, for the core that runs them.
#ifndef PMU_DETAIL_AM62L_ACCESS_H
#define PMU_DETAIL_AM62L_ACCESS_H

// NOLINTBEGIN(modernize-redundant-void-arg): this is C.

// The instruction holds the counter's number, so `n` is a digit or a macro for one.
#define AM62L_DETAIL_ELEMENT(array, n) AM62L_PMU0_##array##_SYSREG_##n
#define AM62L_PMU_CONFIGURE(n, event, contexts)                                 \
  AM62L_PMU_WRITE(AM62L_DETAIL_ELEMENT(PMEVTYPER_EL0, n),                       \
                  (unsigned long long)(event) | AM62L_DETAIL_CHECK_COUNTER(n) | \
                      AM62L_DETAIL_CHECK_EVENT(n, event) | AM62L_PMU_FILTER(contexts))
#define AM62L_PMU_CONFIGURE_CYCLES(contexts) \
  AM62L_PMU_WRITE(AM62L_PMU0_PMCCFILTR_EL0_SYSREG, AM62L_PMU_FILTER(contexts))
#define AM62L_PMU_READ_COUNTER(n)                          \
  __extension__({                                          \
    (void)AM62L_DETAIL_CHECK_COUNTER(n);                   \
    AM62L_PMU_READ(AM62L_DETAIL_ELEMENT(PMEVCNTR_EL0, n)); \
  })
#define AM62L_PMU_PRELOAD(n, count)                      \
  AM62L_PMU_WRITE(AM62L_DETAIL_ELEMENT(PMEVCNTR_EL0, n), \
                  (unsigned long long)(count) | AM62L_DETAIL_CHECK_COUNTER(n))

static inline void am62l_detail_modify_pmcr(unsigned long long cleared, unsigned long long set) {
  const unsigned long long old = AM62L_PMU_READ(AM62L_PMU0_PMCR_EL0_SYSREG);
  AM62L_PMU_WRITE(AM62L_PMU0_PMCR_EL0_SYSREG, (old & ~cleared) | set);
}

static inline void am62l_detail_disable(unsigned counters) {
  AM62L_PMU_WRITE(AM62L_PMU0_PMCNTENCLR_EL0_SYSREG, counters);
  AM62L_DETAIL_ISB();
}

/// The counters whose own enable is set.
static inline unsigned am62l_pmu_enabled(void) {
  return (unsigned)AM62L_PMU_READ(AM62L_PMU0_PMCNTENSET_EL0_SYSREG);
}

static inline unsigned am62l_detail_interrupts(void) {
  return (unsigned)AM62L_PMU_READ(AM62L_PMU0_PMINTENSET_EL1_SYSREG);
}

static inline unsigned long long am62l_pmu_read_cycles(void) {
  return AM62L_PMU_READ(AM62L_PMU0_PMCCNTR_EL0_SYSREG);
}

/// Also turns the PMU on, and gives the cycle counter 64 bits if it is among them. The barriers put
/// the set-up before the start, and the start before the work.
static inline void am62l_pmu_start(unsigned counters) {
  const unsigned long long width =
      (counters & AM62L_PMU_CYCLE_COUNTER) != 0 ? AM62L_PMU0_PMCR_EL0_LC_MASK : 0;
  AM62L_DETAIL_ISB();
  am62l_detail_modify_pmcr(0, AM62L_PMU0_PMCR_EL0_E_MASK | width);
  AM62L_PMU_WRITE(AM62L_PMU0_PMCNTENSET_EL0_SYSREG, counters);
  AM62L_DETAIL_ISB();
}

static inline void am62l_pmu_stop(unsigned counters) {
  AM62L_DETAIL_ISB();
  am62l_detail_disable(counters);
}

/// The counters that have wrapped since their flags were last cleared.
static inline unsigned am62l_pmu_overflows(void) {
  return (unsigned)AM62L_PMU_READ(AM62L_PMU0_PMOVSCLR_EL0_SYSREG);
}

static inline void am62l_pmu_clear_overflows(unsigned counters) {
  AM62L_PMU_WRITE(AM62L_PMU0_PMOVSCLR_EL0_SYSREG, counters);
}

static inline void am62l_pmu_enable_interrupts(unsigned counters) {
  AM62L_PMU_WRITE(AM62L_PMU0_PMINTENSET_EL1_SYSREG, counters);
}

static inline void am62l_pmu_disable_interrupts(unsigned counters) {
  AM62L_PMU_WRITE(AM62L_PMU0_PMINTENCLR_EL1_SYSREG, counters);
}

// A function cannot see that its argument is a constant, so a macro of the same name checks it.
#define am62l_pmu_start(...) am62l_pmu_start(AM62L_DETAIL_CHECKED_SET((__VA_ARGS__)))
#define am62l_pmu_stop(...) am62l_pmu_stop(AM62L_DETAIL_CHECKED_SET((__VA_ARGS__)))
#define am62l_pmu_clear_overflows(counters) \
  am62l_pmu_clear_overflows(AM62L_DETAIL_CHECKED_SET(counters))
#define am62l_pmu_enable_interrupts(counters) \
  am62l_pmu_enable_interrupts(AM62L_DETAIL_CHECKED_SET(counters))
#define am62l_pmu_disable_interrupts(counters) \
  am62l_pmu_disable_interrupts(AM62L_DETAIL_CHECKED_SET(counters))

/// For a handler, or for polling: returns those of these counters that have overflowed, and clears
/// their flags. Any other flag stays, since it is how its owner learns of a wrap.
static inline unsigned am62l_pmu_acknowledge(unsigned counters) {
  const unsigned flags = am62l_pmu_overflows() & counters;
  am62l_pmu_clear_overflows(flags);
  AM62L_DETAIL_ISB();  // Else the interrupt may still be raised when the handler ends it.
  return flags;
}
#define am62l_pmu_acknowledge(counters)                                                            \
  am62l_pmu_acknowledge(                                                                           \
      (int)AM62L_DETAIL_REQUIRE(sizeof(#counters) > 1, name_the_counters_that_are_yours,           \
                                "Name your own counters, so that other users keep their flags.") | \
      AM62L_DETAIL_CHECKED_SET(counters))

/// Brings the whole PMU from its unknown reset state to: all stopped and zero, with no flag and no
/// interrupt. It is for the PMU's sole owner, and keeps PMCR_EL0.DP, which may be hiding a world.
static inline void am62l_pmu_reset_all(void) {
  AM62L_PMU_WRITE(AM62L_PMU0_PMCNTENCLR_EL0_SYSREG, AM62L_PMU_ALL_COUNTERS);
  am62l_pmu_disable_interrupts(AM62L_PMU_ALL_COUNTERS);
  am62l_pmu_clear_overflows(AM62L_PMU_ALL_COUNTERS);
  AM62L_DETAIL_ISB();
  am62l_detail_modify_pmcr(
      AM62L_PMU0_PMCR_EL0_E_MASK | AM62L_PMU0_PMCR_EL0_D_MASK | AM62L_PMU0_PMCR_EL0_X_MASK,
      AM62L_DETAIL_PMCR_RESETS | AM62L_PMU0_PMCR_EL0_LC_MASK);
  AM62L_DETAIL_ISB();
}

/// Takes `AM62L_EL0_MAY_` names, and replaces any earlier grant. The return to EL0 is its barrier.
static inline void am62l_pmu_grant(unsigned long long el0_may) {
  AM62L_PMU_WRITE(AM62L_PMU0_PMUSERENR_EL0_SYSREG, el0_may);
}

/// Call it first on entry from the Non-secure world. It returns that world's PMCR_EL0.
AM62L_DETAIL_NODISCARD static inline unsigned long long am62l_pmu_enter_secure_world(void) {
  const unsigned long long theirs = AM62L_PMU_READ(AM62L_PMU0_PMCR_EL0_SYSREG);
  AM62L_PMU_WRITE(AM62L_PMU0_PMCR_EL0_SYSREG, am62l_pmcr_enter_secure_world(theirs));
  AM62L_DETAIL_ISB();
  return theirs;
}

/// Call it last. The exception return is its barrier.
static inline void am62l_pmu_leave_secure_world(unsigned long long theirs) {
  AM62L_PMU_WRITE(AM62L_PMU0_PMCR_EL0_SYSREG, theirs & ~AM62L_DETAIL_PMCR_RESETS);
}

// NOLINTEND(modernize-redundant-void-arg)

#endif
