// Why a counter stays at zero.
#pragma once

#include <pmu/cores/detail/first_cores.hpp>
#include <pmu/cpu/diagnose.hpp>
