// A GICv5 counter's three registers, in words and as C++.
#pragma once

#include "core.hpp"

namespace pmu::explain {

void explain_gic(const Core& cpu, std::uint64_t type, std::uint64_t filter2, std::uint64_t filter,
                 Answer& answer);

}  // namespace pmu::explain
