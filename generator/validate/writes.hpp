#pragma once

#include "model/device.hpp"

namespace pmu::gen {

/// The bits of the fields that a write may not leave out: their writeConstraint forbids their reset
/// value, or the instances of the register differ in it.
Number bits_without_default(const Register& reg);

}  // namespace pmu::gen
