#define PMU_MOST_TASKS 3

#include <pmu/clock.hpp>
#include <pmu/profiler.hpp>

namespace {
pmu::profiler profile{pmu::systick, pmu::plan(pmu::ticks)};
}

PMU_DEFINE_C_PROFILER(profile);
