// A sample every N events, from the overflow interrupt.
#pragma once

#include <pmu/cores/detail/first_cores.hpp>
#include <pmu/measure/sampler.hpp>
