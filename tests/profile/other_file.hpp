// One profiler for two files, declared as users would.
#pragma once

#include <pmu/profiler.hpp>

inline constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
inline constexpr auto retired = pmu::event::inst_retired;
inline constexpr auto basic = pmu::plan(pmu::cortex_a53, pmu::everywhere, retired);

extern pmu::profiler<decltype(cpu), decltype(basic)> profile;
extern pmu::region<decltype(basic)> driver;

/// 40 NOPs in `driver`, compiled at -O0.
void visit_driver();
