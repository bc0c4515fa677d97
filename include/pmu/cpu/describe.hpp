// All that a core's generated header needs, and all that it gives beside the core. It has no guard,
// so that the format of each one is checked.

#include <pmu/base/detail/generated_format.hpp>
#include <pmu/bus/mmio.hpp>
#include <pmu/bus/sysreg.hpp>
#include <pmu/cpu/core_facts.hpp>
#include <pmu/cpu/unit.hpp>
