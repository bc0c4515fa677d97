// The parts of the C++ emitter. Each returns text that belongs inside the user's namespace.
#pragma once

#include <string>
#include <string_view>

#include "model.hpp"
#include "names.hpp"

namespace pmu::gen {

std::string emit_register(const Register& reg, Scope& scope, Diagnostics& diagnostics);

std::string emit_features(const Device& device);
std::string emit_events(const Device& device);
std::string emit_event_catalog(const Device& device);

/// "feature_bit::el2 | feature_bit::el3", or "0".
std::string bit_set(std::string_view bit_namespace, const Names& names);

}  // namespace pmu::gen
