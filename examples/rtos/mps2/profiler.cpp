#include <pmu/clock.hpp>
#include <pmu/profiler.hpp>

pmu::profiler profile{pmu::systick, pmu::plan(pmu::ticks), pmu::timeline<64>};
PMU_DEFINE_C_PROFILER(profile);
