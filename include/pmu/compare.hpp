// Judging measurements: comparisons, quartiles, counts per item, and budgets. It is freestanding.
#pragma once

#include <pmu/measure.hpp>
#include <pmu/results/budget.hpp>
#include <pmu/measure/compare.hpp>
#include <pmu/results/per.hpp>
#include <pmu/results/quartiles.hpp>
#include <pmu/report/comparison.hpp>
