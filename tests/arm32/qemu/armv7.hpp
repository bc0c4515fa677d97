// The core under test, which the build names with -DCORE, and what its tests share.
#pragma once

#include <cstdint>

#include <pmu/cores/cortex_a15.hpp>
#include <pmu/cores/cortex_a7.hpp>
#include <pmu/cores/cortex_r5.hpp>
#include <pmu/profiler.hpp>

#include "arm32/arm32.hpp"
#include "check.hpp"

#ifndef CORE
#define CORE cortex_a15
#endif

inline constexpr auto tested = pmu::CORE;
inline constexpr pmu::unit cpu{tested, pmu::sysreg(pmu::el1)};
inline constexpr auto retired = pmu::event::inst_retired;
inline constexpr auto cycles = pmu::event::cpu_cycles;
inline constexpr auto both = pmu::plan(tested, pmu::everywhere, retired, cycles);

using counts = decltype(both)::results;

inline constexpr std::uint64_t counter_range = std::uint64_t{1} << 32;

/// With -icount, an instruction is one cycle.
[[gnu::noinline]] inline void expect_exactly(const counts& found, std::uint64_t instructions,
                                             const char* file = __builtin_FILE(),
                                             unsigned line = __builtin_LINE()) {
  check::that(found.outcome() == pmu::status::ok && found[retired].exact() && found[cycles].exact(),
              file, line);
  check::equal(found[retired].value(), instructions, file, line);
  check::equal(found[cycles].value(), instructions, file, line);
}
