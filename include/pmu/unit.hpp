// One core's PMU.
#pragma once

#include <pmu/cores/detail/first_cores.hpp>
#include <pmu/cpu/unit.hpp>
