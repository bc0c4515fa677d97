// Whether the hardware is what the profile says.
#pragma once

#include <pmu/cpu/probe.hpp>
