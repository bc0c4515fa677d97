// Counters and sets of counters.
#pragma once

#include <pmu/cores/detail/first_cores.hpp>
#include <pmu/cpu/counter.hpp>
