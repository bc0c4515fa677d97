// The system registers, for the runtime's own sources.
#pragma once

#include <pmu/aarch64.hpp>

namespace virt {

using namespace pmu::aarch64::regs;

inline constexpr auto at_el3 = pmu::aarch64::core.on(pmu::sysreg(pmu::el3));
inline constexpr auto at_el1 = pmu::aarch64::core.on(pmu::sysreg(pmu::el1));

inline constexpr auto mask_irq = pmu::aarch64::mask(daif.i);
inline constexpr auto unmask_irq = pmu::aarch64::unmask(daif.i);

}  // namespace virt
