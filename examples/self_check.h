// Checks the library against the Cortex-A53 that runs it. Call it at EL1 or above, while nothing
// else uses the PMU. It prints through `put`, and returns the number of checks that failed.
#ifndef PMU_EXAMPLE_SELF_CHECK_H
#define PMU_EXAMPLE_SELF_CHECK_H

#ifdef __cplusplus
extern "C" {
#endif

int pmu_self_check(void (*put)(char));

#ifdef __cplusplus
}
#endif

#endif
