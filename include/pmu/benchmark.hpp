// A plan's events and metrics as the counters of a Google Benchmark, under Linux.
#pragma once

#include <pmu/perf.hpp>

// GCC says that a constructor's parameter shadows any global of the user's that has its name.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#include <pmu/benchmark/counted.hpp>
#pragma GCC diagnostic pop
