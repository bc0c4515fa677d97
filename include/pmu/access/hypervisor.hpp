// A path of release 1.0.
#pragma once

#include <pmu/cores/detail/first_cores.hpp>
#include <pmu/cpu/hypervisor.hpp>
