// For a development build of TF-A: counts the instructions that EL3 spends on some work.
#include <context.h>
#include <lib/el3_runtime/context_mgmt.h>
#include <pmu/am62l.h>

// Call it once on each core, for each world whose calls are to be counted. TF-A loads MDCR_EL3
// from here as it next leaves EL3 for that world, so counting starts with the call after.
void allow_secure_counting(unsigned world) {
  el3_state_t* state = get_el3state_ctx(cm_get_context(world));
  const u_register_t old = read_ctx_reg(state, CTX_MDCR_EL3);
  write_ctx_reg(state, CTX_MDCR_EL3, am62l_mdcr_el3_allow_secure_counting(old));
}

// Linux may be using any counter that is enabled, so this takes one that is not, and puts back its
// set-up and count afterwards. The work runs even if there is none.
enum am62l_pmu_status count_at_el3(void (*work)(void), unsigned long long* count) {
  const unsigned stopped = ~am62l_pmu_enabled() & AM62L_PMU0_PMCNTENSET_EL0_P_MASK;
  struct am62l_pmu_saved theirs;
  enum am62l_pmu_status status;
  unsigned n;
  if (stopped == 0) {
    work();
    return AM62L_PMU_COUNTER_IN_USE;
  }
  n = (unsigned)__builtin_ctz(stopped);
  am62l_pmu_save(&theirs, AM62L_PMU_COUNTER(n));
  status = am62l_pmu_configure(n, AM62L_EVENT_INST_RETIRED, AM62L_EVERYWHERE);
  am62l_pmu_reset(AM62L_PMU_COUNTER(n));
  am62l_pmu_start(AM62L_PMU_COUNTER(n));
  work();
  am62l_pmu_stop(AM62L_PMU_COUNTER(n));
  if (status == AM62L_PMU_OK) {
    status = am62l_pmu_read_counter(n, count);
  }
  am62l_pmu_restore(&theirs);
  return status;
}
