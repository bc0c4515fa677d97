// The cores of release 1.0, whose events each of its include paths gave. The list never grows.
#pragma once

#include <pmu/cores/cortex_a53.hpp>
#include <pmu/cores/cortex_a55.hpp>
#include <pmu/cores/cortex_a72.hpp>
#include <pmu/cores/cortex_a76.hpp>
#include <pmu/cores/neoverse_n1.hpp>

// Those paths also gave these, on which programs came to rely.
#if __has_include(<type_traits>) && __has_include(<utility>)
#include <type_traits>
#include <utility>
#endif
