// Events, by name or by number.
#pragma once

#include <pmu/cores/detail/first_cores.hpp>
#include <pmu/cpu/event.hpp>
