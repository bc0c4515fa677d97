// Events with a condition on how often they happen in one cycle, and events of all threads.
#pragma once

#include <pmu/cpu/threshold.hpp>
