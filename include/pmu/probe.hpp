// Whether the hardware is what the profile says.
#pragma once

#include <pmu/cores/detail/first_cores.hpp>
#include <pmu/cpu/probe.hpp>
