// The PMU's registers. One set serves every core and both buses.
#pragma once

#include <pmu/cpu/regs.hpp>
