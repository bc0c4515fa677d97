// A core as a value: what its PMU has.
#pragma once

#include <pmu/cores/detail/first_cores.hpp>
#include <pmu/cpu/core.hpp>
