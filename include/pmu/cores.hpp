// Any PMUv3: the named cores, and the bare architecture from which to describe another.
#pragma once

#include <pmu/cores/named.hpp>
