// Filters are sets of contexts, built from the atoms with `&`, `|` and `~`.
#pragma once

#include <pmu/cpu/filter.hpp>
