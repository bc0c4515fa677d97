// The PMU of a GICv5, which the AM62L does not have. It needs no Boost and no C library.
#pragma once

#include <gic_pmu/decode.hpp>
#include <gic_pmu/range.hpp>
#include <gic_pmu/unit.hpp>
