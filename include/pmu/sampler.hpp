// A sample every N events, from the overflow interrupt.
#pragma once

#include <pmu/measure/sampler.hpp>
