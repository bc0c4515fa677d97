// One core's PMU.
#pragma once

#include <pmu/cpu/unit.hpp>
