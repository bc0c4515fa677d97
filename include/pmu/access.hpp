// Access control: what each exception level lets the ones below it do and see.
#pragma once

// First, because Clang prints the whole chain of includes above the refusal of a feature.
#include <pmu/cpu/detail/generated/features.hpp>
#include <pmu/cpu/el0.hpp>
#include <pmu/cpu/hypervisor.hpp>
#include <pmu/cpu/monitor.hpp>
