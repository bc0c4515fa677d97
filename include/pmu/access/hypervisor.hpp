// A path of release 1.0.
#pragma once

#include <pmu/cpu/hypervisor.hpp>
