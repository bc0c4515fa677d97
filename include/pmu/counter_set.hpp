// A set of counters that is known only at run time, such as those that have overflowed.
#pragma once

#include <pmu/cores/detail/first_cores.hpp>
#include <pmu/cpu/counter.hpp>
