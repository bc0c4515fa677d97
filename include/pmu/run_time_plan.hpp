// Plans that are chosen at run time, from text such as "cycles,l1d_cache_refill:u". Only a program
// that parses one holds the names of all events.
#pragma once

#include <pmu/measure.hpp>
#include <pmu/plan/parsed_plan.hpp>
