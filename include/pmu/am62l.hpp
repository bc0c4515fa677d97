// The PMU of the TI AM62L's Cortex-A53 cores. It needs no Boost and no C library.
#pragma once

#include <pmu/soc/am62l.hpp>
