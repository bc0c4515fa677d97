// Snapshots copy all counters in one instant. Nothing restores a counter from its copy.
#pragma once

#include <pmu/cpu/snapshot.hpp>
