// A sample every N events, from the overflow interrupt.
#pragma once

// GCC says that a constructor's parameter shadows any global of the user's that has its name.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#include <pmu/sample/sampler.hpp>
#pragma GCC diagnostic pop
