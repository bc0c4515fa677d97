// A plan's events and metrics as the counters of a Google Benchmark, under Linux.
#pragma once

#include <pmu/perf.hpp>
#include <pmu/benchmark/counted.hpp>
