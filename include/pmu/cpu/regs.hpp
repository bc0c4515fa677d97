// The PMU's registers. One set serves every core and both buses.
#pragma once

#include <pmu/cpu/detail/generated/pmu0.hpp>

namespace pmu {

namespace regs = detail::generated::regs::pmu0;

}  // namespace pmu
