// What only run time can know.
#pragma once

#include <pmu/base/status.hpp>
