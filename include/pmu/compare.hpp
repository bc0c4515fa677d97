// Judging measurements: comparisons, quartiles, counts per item, and budgets. It is freestanding.
#pragma once

#include <pmu/measure.hpp>
#include <pmu/measure/budget.hpp>
#include <pmu/measure/compare.hpp>
#include <pmu/measure/per.hpp>
#include <pmu/measure/quartiles.hpp>
#include <pmu/report/comparison.hpp>
