// Plans that are chosen at run time, from text such as "cycles,l1d_cache_refill:u". Only a program
// that parses one holds the names of all events.
#pragma once

#include <pmu/measure.hpp>

// GCC says that a constructor's parameter shadows any global of the user's that has its name.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#include <pmu/plan_text/parsed_plan.hpp>
#pragma GCC diagnostic pop
