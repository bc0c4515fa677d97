// A set of contexts that is known only at run time, or that was read back from a register.
#pragma once

#include <pmu/cores/detail/first_cores.hpp>
#include <pmu/cpu/context_set.hpp>
