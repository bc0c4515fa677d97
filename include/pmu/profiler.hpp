// Named regions and tasks, for profiling a running system. It is freestanding, and needs
// Boost.Hana. Defining PMU_DISABLE_REGIONS for the whole program turns all regions into no code.
#pragma once

#include <pmu/measure.hpp>
#include <pmu/profile/profiler.hpp>
#include <pmu/report/profile.hpp>
