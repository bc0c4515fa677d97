// A core as a value: what its PMU has.
#pragma once

#include <pmu/cpu/core.hpp>
