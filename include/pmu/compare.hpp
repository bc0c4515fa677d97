// Judging measurements: comparisons, quartiles, counts per item, and budgets. It is freestanding.
#pragma once

#include <pmu/measure.hpp>

// GCC says that a constructor's parameter shadows any global of the user's that has its name.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#include <pmu/measure/compare.hpp>
#include <pmu/report/comparison.hpp>
#include <pmu/results/budget.hpp>
#include <pmu/results/per.hpp>
#include <pmu/results/quartiles.hpp>
#pragma GCC diagnostic pop
