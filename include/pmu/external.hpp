// Reaching a core's PMU from outside, through its memory-mapped block.
#pragma once

#include <pmu/cpu/external.hpp>
