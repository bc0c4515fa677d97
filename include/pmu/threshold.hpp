// Events with a condition on how often they happen in one cycle, and events of all threads.
#pragma once

#include <pmu/cores/detail/first_cores.hpp>
#include <pmu/cpu/threshold.hpp>
