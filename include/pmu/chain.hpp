// A 64-bit count from two 32-bit counters: the odd one counts the wraps of the even one.
#pragma once

#include <pmu/cpu/chain.hpp>
