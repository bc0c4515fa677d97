// Running a plan under Linux, whose kernel owns the PMU. Unlike the rest, this needs the C library.
#pragma once

#include <pmu/measure.hpp>

// GCC says that a constructor's parameter shadows any global of the user's that has its name.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#include <pmu/perf/detail/free_running.hpp>
#include <pmu/perf/detail/meter.hpp>
#include <pmu/perf/source.hpp>
#include <pmu/profile/threads.hpp>
#include <pmu/report/profile.hpp>
#pragma GCC diagnostic pop
