#pragma once

#include <pmu/am62l.hpp>

using namespace pmu::literals;
namespace event = pmu::event;
namespace regs = pmu::regs;
using pmu::counter;
using pmu::cycle_counter;

inline constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
inline constexpr auto user = pmu::non_secure & pmu::el0;
