#pragma once

#include "model/device.hpp"

namespace pmu::gen {

/// The bits of the fields whose writeConstraint forbids what they get when a write leaves them out.
Number bits_without_default(const Register& reg);

}  // namespace pmu::gen
