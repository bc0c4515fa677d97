#include <pmu/am62l.h>

unsigned long long user_refills(void (*work)(void)) {
  AM62L_PMU_CONFIGURE(2, AM62L_EVENT_L1D_CACHE_REFILL, AM62L_NON_SECURE_EL0 | AM62L_SECURE_EL0);
  AM62L_PMU_PRELOAD(2, 0);
  am62l_pmu_start(AM62L_PMU_COUNTER(2));
  work();
  am62l_pmu_stop(AM62L_PMU_COUNTER(2));
  return AM62L_PMU_READ_COUNTER(2);
}
