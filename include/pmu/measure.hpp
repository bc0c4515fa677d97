// Measuring code: plans, metrics, results and reports. It is freestanding, and needs Boost.Hana.
#pragma once

#if !__has_include(<boost/hana/basic_tuple.hpp>)
#error "<pmu/measure.hpp> needs Boost.Hana: install Boost's headers (Debian: libboost-dev)."
#else

// GCC says that a constructor's parameter shadows any global of the user's that has its name.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#include <pmu/bus/sysreg.hpp>
#include <pmu/measure/run.hpp>
#include <pmu/measure/scope.hpp>
#include <pmu/plan/metrics.hpp>
#include <pmu/plan/plan.hpp>
#include <pmu/plan/top_down.hpp>
#include <pmu/report/perf_command.hpp>
#include <pmu/report/results.hpp>
#pragma GCC diagnostic pop

#endif
