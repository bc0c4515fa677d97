// Every macro and function of the C header, to be compiled with the kernel's flags and never run.
#include <linux/module.h>
#include <linux/perf_event.h>

#include <pmu/am62l.h>

#define FIRST_AND_CYCLES (AM62L_PMU_COUNTER(0) | AM62L_PMU_CYCLE_COUNTER)

static __used u64 with_constants(void) {
  am62l_pmu_reset_all();
  AM62L_PMU_CONFIGURE(0, AM62L_EVENT_L1D_CACHE_REFILL, AM62L_NON_SECURE_EL0 | AM62L_EL3);
  AM62L_PMU_CONFIGURE_CYCLES(AM62L_EVERYWHERE);
  AM62L_PMU_PRELOAD(0, AM62L_PMU_OVERFLOW_AFTER(1000));
  AM62L_PMU_WRITE(AM62L_PMU0_PMCCFILTR_EL0_SYSREG, AM62L_PMU_FILTER(AM62L_PERF_USER));
  am62l_pmu_grant(AM62L_EL0_MAY_READ_CYCLES | AM62L_EL0_MAY_READ_EVENTS);
  am62l_pmu_start(FIRST_AND_CYCLES);
  am62l_pmu_stop(AM62L_PMU_ALL_COUNTERS);
  return AM62L_PMU_READ_COUNTER(0) + am62l_pmu_read_cycles() +
         AM62L_PMU_READ(AM62L_PMU0_PMCR_EL0_SYSREG);
}

static __used bool at_run_time(unsigned int n, u16 event, u8 contexts, u64* count) {
  am62l_pmu_reset(AM62L_PMU_COUNTER(n));
  AM62L_PMU_WRITE(AM62L_PMU0_PMCCFILTR_EL0_SYSREG, AM62L_PMU_FILTER_BITS(contexts));
  return am62l_pmu_configure(n, event, contexts) == AM62L_PMU_OK &&
         am62l_pmu_preload(n, *count) == AM62L_PMU_OK &&
         am62l_pmu_read_counter(n, count) == AM62L_PMU_OK;
}

static __used unsigned int with_interrupts(unsigned int counters) {
  am62l_pmu_clear_overflows(counters);
  am62l_pmu_enable_interrupts(counters);
  am62l_pmu_disable_interrupts(FIRST_AND_CYCLES);
  return am62l_pmu_overflows() | am62l_pmu_enabled() | am62l_pmu_acknowledge(AM62L_PMU_COUNTER(5));
}

static __used u64 with_a_total(struct am62l_pmu_total* total) {
  if (am62l_pmu_total_start(total, 5) == AM62L_PMU_OK && am62l_pmu_total_handle_interrupt(total)) {
    am62l_pmu_total_stop(total);
  }
  return am62l_pmu_total_read(total);
}

static __used void saving(struct am62l_pmu_saved* some, struct am62l_pmu_saved_all* all) {
  am62l_pmu_save(some, FIRST_AND_CYCLES);
  am62l_pmu_restore(some);
  am62l_pmu_save_all(all);
  am62l_pmu_restore_all(all);
}

static __used bool controls(u64* mdcr_el3, u64* mdcr_el2, u64* pmcr) {
  am62l_pmu_leave_secure_world(am62l_pmu_enter_secure_world());
  *pmcr = am62l_pmcr_enter_secure_world(*pmcr);
  *mdcr_el3 = am62l_mdcr_el3_hide_secure_world(*mdcr_el3);
  *mdcr_el3 = am62l_mdcr_el3_trap(am62l_mdcr_el3_allow_secure_counting(*mdcr_el3), true);
  return am62l_mdcr_el2_split_counters(mdcr_el2, 4) == AM62L_PMU_OK;
}
