// Counters and sets of counters.
#pragma once

#include <pmu/cpu/counter.hpp>
