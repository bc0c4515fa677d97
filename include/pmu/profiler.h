// Named regions, interrupts and tasks for C99, on any core or clock. One C++ file defines the
// profiler, and says PMU_DEFINE_C_PROFILER. Defining PMU_DISABLE_REGIONS for the whole program
// turns it all into no code.
#include <pmu/c/profiler.h>
