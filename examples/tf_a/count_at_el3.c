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

// The counter may be Linux's, so it is borrowed and put back.
unsigned long long count_at_el3(void (*work)(void)) {
  struct am62l_pmu_saved theirs;
  unsigned long long count;
  am62l_pmu_save(&theirs, AM62L_PMU_COUNTER(5));
  AM62L_PMU_CONFIGURE(5, AM62L_EVENT_INST_RETIRED, AM62L_EVERYWHERE);
  AM62L_PMU_PRELOAD(5, 0);
  am62l_pmu_start(AM62L_PMU_COUNTER(5));
  work();
  am62l_pmu_stop(AM62L_PMU_COUNTER(5));
  count = AM62L_PMU_READ_COUNTER(5);
  am62l_pmu_restore(&theirs);
  return count;
}
