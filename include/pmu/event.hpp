// Events, by name or by number.
#pragma once

#include <pmu/cpu/event.hpp>
