// Named regions and tasks, for profiling a running system. It is freestanding, and needs
// Boost.Hana. Defining PMU_DISABLE_REGIONS for the whole program turns all regions into no code.
#pragma once

#include <pmu/measure.hpp>

// GCC says that a constructor's parameter shadows any global of the user's that has its name.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#include <pmu/c/define.hpp>
#include <pmu/profile/profiler.hpp>
#include <pmu/report/profile.hpp>
#pragma GCC diagnostic pop
