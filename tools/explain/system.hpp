// AArch64's system registers outside the PMU, from the description that <pmu/aarch64.hpp> comes of.
#pragma once

#include <cstdint>
#include <vector>

#include "answer.hpp"
#include "model/device.hpp"

namespace pmu::explain {

/// The text of svd/architecture/aarch64.xml, and then of the files that it includes.
std::vector<const char*> system_register_texts();

/// With their other views, which are `alternate`.
const std::vector<gen::Register>& system_registers();

/// Adds a drawing, and for an ESR says which exception it was.
void explain_system_register(const gen::Register& reg, std::uint64_t value, Answer& answer);

}  // namespace pmu::explain
