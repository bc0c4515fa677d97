// The PMU of the TI AM62L's Cortex-A53 cores. It needs no Boost and no C library.
#pragma once

#include <pmu/bus/mmio.hpp>
#include <pmu/bus/sysreg.hpp>
#include <pmu/unit.hpp>
