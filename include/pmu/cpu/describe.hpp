// All that a core's generated header needs, and all that it gives beside the core.
#pragma once

#include <pmu/bus/mmio.hpp>
#include <pmu/bus/sysreg.hpp>
#include <pmu/cpu/core_facts.hpp>
#include <pmu/cpu/unit.hpp>
