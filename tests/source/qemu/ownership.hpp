// What two files share, so that the linker sees the same templates from both.
#pragma once

#include <cstdint>

#include <pmu/measure.hpp>

namespace ownership {

inline constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
inline constexpr auto retired = pmu::event::inst_retired;
inline constexpr auto basic =
    pmu::plan(pmu::cortex_a53, pmu::everywhere, retired, pmu::event::cpu_cycles);

std::uint64_t measure_unoptimized(void (*work)());

}  // namespace ownership
