// Why a counter stays at zero.
#pragma once

#include <pmu/cpu/diagnose.hpp>
