// Measuring code: plans, metrics, results and reports. It is freestanding, and needs Boost.Hana.
#pragma once

#if !__has_include(<boost/hana/basic_tuple.hpp>)
#error "<pmu/measure.hpp> needs Boost.Hana: install Boost's headers (Debian: libboost-dev)."
#else

#include <pmu/bus/sysreg.hpp>
#include <pmu/measure/metrics.hpp>
#include <pmu/measure/perf_command.hpp>
#include <pmu/measure/plan.hpp>
#include <pmu/measure/run.hpp>
#include <pmu/measure/top_down.hpp>
#include <pmu/report/results.hpp>

#endif
