// What would keep each counter at zero, as far as a dump shows it.
#pragma once

#include <map>

#include "core.hpp"

namespace pmu::explain {

/// By the registers' full names, such as "PMEVTYPER2_EL0".
using Values = std::map<std::string, std::uint64_t>;

void diagnose(const Core& cpu, const Values& values, Answer& answer);

}  // namespace pmu::explain
