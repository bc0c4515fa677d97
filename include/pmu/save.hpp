// Keeping counters across a task switch, and the whole PMU across a power-down.
#pragma once

#include <pmu/cpu/save.hpp>
