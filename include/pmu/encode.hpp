// From an event and a filter to the register's value, and back.
#pragma once

#include <pmu/cores/detail/first_cores.hpp>
#include <pmu/cpu/encode.hpp>
