// Any PMUv3: the named cores, and the bare architecture from which to describe another.
#pragma once

#include <pmu/cores/all.hpp>
#include <pmu/cores/identify.hpp>
#include <pmu/cpu/snapshot.hpp>
#include <pmu/cpu/threshold.hpp>
