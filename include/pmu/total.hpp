// A 64-bit total from one counter and its overflow interrupt.
#pragma once

#include <pmu/cores/detail/first_cores.hpp>
#include <pmu/counters/total.hpp>
