// Clocks as sources of counts: a Cortex-M's DWT and SysTick, and any timer. It is freestanding.
#pragma once

#include <pmu/measure.hpp>

// GCC says that a constructor's parameter shadows any global of the user's that has its name.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#include <pmu/clock/dwt.hpp>
#include <pmu/clock/systick.hpp>
#include <pmu/clock/timer.hpp>
#pragma GCC diagnostic pop
