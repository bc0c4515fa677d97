// A 64-bit total from one counter and its overflow interrupt.
#pragma once

#include <pmu/counters/total.hpp>
