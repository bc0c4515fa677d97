// error: The plan has more counts than PMU_MOST_COUNTS, so raise that for all files.
#ifdef MISUSE
#define PMU_MOST_COUNTS 1
#else
#define PMU_MOST_COUNTS 2
#endif
#include <pmu/profiler.hpp>

pmu::profiler profile{pmu::unit{pmu::cortex_a53, pmu::sysreg(pmu::el1)},
                      pmu::plan(pmu::cortex_a53, pmu::everywhere, pmu::metric::ipc)};
PMU_DEFINE_C_PROFILER(profile);
