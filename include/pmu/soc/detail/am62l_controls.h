// The controls of EL2 and EL3, as functions from a register's old value to its new one. They touch
// no register, so they also serve a saved context.
#ifndef PMU_DETAIL_AM62L_CONTROLS_H
#define PMU_DETAIL_AM62L_CONTROLS_H

// Written back, these two would zero counters.
#define AM62L_DETAIL_PMCR_RESETS (AM62L_PMU0_PMCR_EL0_P_MASK | AM62L_PMU0_PMCR_EL0_C_MASK)

/// Leaves it to the filters whether Secure state and EL3 are counted.
AM62L_DETAIL_NODISCARD static inline unsigned long long am62l_mdcr_el3_allow_secure_counting(
    unsigned long long old) {
  return old | AM62L_PMU0_MDCR_EL3_SPME_MASK;
}

/// Stops the event counters there. The cycle counter also needs `am62l_pmcr_enter_secure_world`.
AM62L_DETAIL_NODISCARD static inline unsigned long long am62l_mdcr_el3_hide_secure_world(
    unsigned long long old) {
  return old & ~AM62L_PMU0_MDCR_EL3_SPME_MASK;
}

/// Whether the PMU accesses of lower levels come to EL3.
AM62L_DETAIL_NODISCARD static inline unsigned long long am62l_mdcr_el3_trap(unsigned long long old,
                                                                            int on) {
  return on != 0 ? old | AM62L_PMU0_MDCR_EL3_TPM_MASK : old & ~AM62L_PMU0_MDCR_EL3_TPM_MASK;
}

/// Stops the cycle counter wherever the event counters are stopped.
AM62L_DETAIL_NODISCARD static inline unsigned long long am62l_pmcr_enter_secure_world(
    unsigned long long old) {
  return (old & ~AM62L_DETAIL_PMCR_RESETS) | AM62L_PMU0_PMCR_EL0_DP_MASK;
}

/// Gives the guest the first `count` event counters, and turns the rest on for EL2.
AM62L_DETAIL_NODISCARD static inline enum am62l_pmu_status am62l_mdcr_el2_split_counters(
    unsigned long long* mdcr_el2, unsigned count) {
  if (count > AM62L_PMU0_PMEVCNTR_EL0_COUNT) {
    return AM62L_PMU_NO_SUCH_COUNTER;
  }
  if (count == 0) {
    return AM62L_PMU_NO_COUNTER_FOR_GUEST;
  }
  *mdcr_el2 = (*mdcr_el2 & ~AM62L_PMU0_MDCR_EL2_HPMN_MASK) | count | AM62L_PMU0_MDCR_EL2_HPME_MASK;
  return AM62L_PMU_OK;
}

#endif
