// A sample every N events, from the overflow interrupt.
#pragma once

#include <pmu/sample/sampler.hpp>
