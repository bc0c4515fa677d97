// What the programs of this folder share. Each is one file, which defines `job`.
#pragma once

#include <pmu/cores/cortex_a53.hpp>

/// False if the library did not do its work, so that no figure comes from a way that gave up early.
extern "C" bool job();

// These are outside the figures: see stack.cpp.
extern "C" void work();
extern "C" void put(char c);

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
