// What a module must not do: it programs a counter behind perf's back.
#include <linux/module.h>

#include <pmu/am62l.h>

static int __init takes_counters_init(void) {
  AM62L_PMU_CONFIGURE(0, AM62L_EVENT_INST_RETIRED, AM62L_NON_SECURE_EL1);
  AM62L_PMU_PRELOAD(0, 0);
  am62l_pmu_start(AM62L_PMU_COUNTER(0));
  return 0;
}
module_init(takes_counters_init);

MODULE_DESCRIPTION("Spoils perf's counts");
MODULE_LICENSE("GPL");
