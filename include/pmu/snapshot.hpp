// Snapshots copy all counters in one instant. Nothing restores a counter from its copy.
#pragma once

#include <pmu/cores/detail/first_cores.hpp>
#include <pmu/cpu/snapshot.hpp>
