// Keeping counters across a switch of tasks or worlds, and the PMU across a power-down. These are
// `pmu::save`, `pmu::save_all` and `pmu::restore` at EL1.
#ifndef PMU_DETAIL_AM62L_SAVE_H
#define PMU_DETAIL_AM62L_SAVE_H

// NOLINTBEGIN(modernize-redundant-void-arg): this is C.

/// Its members are the library's. One that is all zeros is a new task's.
struct am62l_pmu_saved {
  unsigned held;
  unsigned enabled;
  unsigned interrupts;
  unsigned overflows;
  unsigned pmu_was_on;
  unsigned cycle_controls;
  unsigned long long types[AM62L_PMU0_PMEVCNTR_EL0_COUNT + 1];  // Of those held, lowest first.
  unsigned long long counts[AM62L_PMU0_PMEVCNTR_EL0_COUNT + 1];
};

struct am62l_pmu_saved_all {
  struct am62l_pmu_saved counters;
  unsigned long long pmcr_el0;
  unsigned long long pmuserenr_el0;
  unsigned long long pmselr_el0;
};

// A saved counter holds this in place of its count, from which a new task learns which counters to
// take. The low bit says whether it goes on running there. C++ uses the same mark.
#define AM62L_DETAIL_VACANT 0x0D5A7E00U

// These go with the cycle counter.
#define AM62L_DETAIL_CYCLE_CONTROLS (AM62L_PMU0_PMCR_EL0_D_MASK | AM62L_PMU0_PMCR_EL0_LC_MASK)

static inline void am62l_detail_take_off(struct am62l_pmu_saved* saved, unsigned counters) {
  unsigned slot;
  unsigned i = 0;
  saved->held = counters;
  // Interrupts first, so that no handler reloads a counter whose count is already saved.
  saved->interrupts = am62l_detail_interrupts() & counters;
  am62l_pmu_disable_interrupts(counters);
  AM62L_DETAIL_ISB();
  saved->enabled = am62l_pmu_enabled() & counters;
  am62l_detail_disable(counters);
  AM62L_DETAIL_FOR_EACH(slot, counters) {
    saved->types[i] = am62l_detail_type(slot);
    saved->counts[i++] = am62l_detail_count(slot);
  }
  saved->overflows = am62l_pmu_overflows() & counters;
  am62l_pmu_clear_overflows(counters);
  AM62L_DETAIL_ISB();
}

static inline void am62l_detail_put_back(const struct am62l_pmu_saved* saved) {
  unsigned slot;
  unsigned i = 0;
  am62l_pmu_disable_interrupts(saved->held);
  am62l_detail_disable(saved->held);
  am62l_pmu_clear_overflows(saved->held);
  AM62L_PMU_WRITE(AM62L_PMU0_PMOVSSET_EL0_SYSREG, saved->overflows);
  AM62L_DETAIL_FOR_EACH(slot, saved->held) {
    am62l_detail_set_type(slot, saved->types[i]);
    am62l_detail_set_count(slot, saved->counts[i++]);
  }
  AM62L_DETAIL_ISB();
  AM62L_PMU_WRITE(AM62L_PMU0_PMCNTENSET_EL0_SYSREG, saved->enabled);
  am62l_pmu_enable_interrupts(saved->interrupts);
  AM62L_DETAIL_ISB();
}

/// The counters that the last save took, as they were set up, at 0.
static inline void am62l_detail_start_new_task(void) {
  // A guest must not touch the counters that its hypervisor keeps.
  const unsigned long long visible =
      (AM62L_PMU_READ(AM62L_PMU0_PMCR_EL0_SYSREG) & AM62L_PMU0_PMCR_EL0_N_MASK) >>
      AM62L_PMU0_PMCR_EL0_N_SHIFT;
  const unsigned stopped =
      ~am62l_pmu_enabled() & ((AM62L_PMU_COUNTER(visible) - 1) | (unsigned)AM62L_PMU_CYCLE_COUNTER);
  struct am62l_pmu_saved fresh;
  unsigned slot;
  unsigned i = 0;
  fresh.held = fresh.enabled = fresh.interrupts = fresh.overflows = 0;
  AM62L_DETAIL_FOR_EACH(slot, stopped) {
    const unsigned long long state = am62l_detail_count(slot) ^ AM62L_DETAIL_VACANT;
    if (state <= 1) {
      fresh.held |= AM62L_PMU_COUNTER(slot);
      fresh.enabled |= (unsigned)state << slot;
      fresh.types[i] = am62l_detail_type(slot);
      fresh.counts[i++] = 0;
    }
  }
  am62l_detail_put_back(&fresh);
}

/// Takes these counters off the core: afterwards they are stopped, with no count, flag or
/// interrupt. A pending overflow goes with them, and is raised again by the restore.
static inline void am62l_pmu_save(struct am62l_pmu_saved* saved, unsigned counters) {
  unsigned slot;
  am62l_detail_take_off(saved, counters & (unsigned)AM62L_PMU_ALL_COUNTERS);
  saved->pmu_was_on =
      (AM62L_PMU_READ(AM62L_PMU0_PMCR_EL0_SYSREG) & AM62L_PMU0_PMCR_EL0_E_MASK) != 0;
  saved->cycle_controls = 0;
  if ((saved->held & AM62L_PMU_CYCLE_COUNTER) != 0) {
    saved->cycle_controls =
        (unsigned)(AM62L_PMU_READ(AM62L_PMU0_PMCR_EL0_SYSREG) & AM62L_DETAIL_CYCLE_CONTROLS);
  }
  AM62L_DETAIL_FOR_EACH(slot, saved->held) {
    // A counter with an interrupt is the old task's total. The new task starts its own.
    const unsigned goes_on = ((saved->enabled & ~saved->interrupts) >> slot) & 1;
    am62l_detail_set_count(slot, AM62L_DETAIL_VACANT | goes_on);
  }
}
#define am62l_pmu_save(saved, counters) am62l_pmu_save(saved, AM62L_DETAIL_CHECKED_SET(counters))

static inline void am62l_pmu_restore(const struct am62l_pmu_saved* saved) {
  if (saved->held == 0) {
    am62l_detail_start_new_task();
    return;
  }
  // Another task may have turned the PMU off.
  if ((AM62L_PMU_READ(AM62L_PMU0_PMCR_EL0_SYSREG) & AM62L_PMU0_PMCR_EL0_E_MASK) == 0 &&
      saved->pmu_was_on != 0) {
    am62l_detail_modify_pmcr(0, AM62L_PMU0_PMCR_EL0_E_MASK);
  }
  if ((saved->held & AM62L_PMU_CYCLE_COUNTER) != 0) {
    am62l_detail_modify_pmcr(AM62L_DETAIL_CYCLE_CONTROLS, saved->cycle_controls);
  }
  am62l_detail_put_back(saved);
}

/// Every counter and control of EL0 and EL1, before the core loses power.
static inline void am62l_pmu_save_all(struct am62l_pmu_saved_all* saved) {
  am62l_detail_take_off(&saved->counters, (unsigned)AM62L_PMU_ALL_COUNTERS);
  saved->pmcr_el0 = AM62L_PMU_READ(AM62L_PMU0_PMCR_EL0_SYSREG);
  saved->pmuserenr_el0 = AM62L_PMU_READ(AM62L_PMU0_PMUSERENR_EL0_SYSREG);
  saved->pmselr_el0 = AM62L_PMU_READ(AM62L_PMU0_PMSELR_EL0_SYSREG);
}

/// It assumes nothing of what a reset left in the registers.
static inline void am62l_pmu_restore_all(const struct am62l_pmu_saved_all* saved) {
  am62l_pmu_disable_interrupts(saved->counters.held);
  am62l_detail_disable(saved->counters.held);
  AM62L_PMU_WRITE(AM62L_PMU0_PMUSERENR_EL0_SYSREG, saved->pmuserenr_el0);
  AM62L_PMU_WRITE(AM62L_PMU0_PMSELR_EL0_SYSREG, saved->pmselr_el0);
  AM62L_PMU_WRITE(AM62L_PMU0_PMCR_EL0_SYSREG, saved->pmcr_el0 & ~AM62L_DETAIL_PMCR_RESETS);
  am62l_detail_put_back(&saved->counters);
}

// NOLINTEND(modernize-redundant-void-arg)

#endif
