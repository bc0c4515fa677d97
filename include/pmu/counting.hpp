// The words that the CPU's PMU and the GIC's have in common.
#pragma once

#include <pmu/counters/arguments.hpp>
