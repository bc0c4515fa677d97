// Whether two items can be elements of one array. Their own names and places do not count, nor do
// descriptions and reset values.
#pragma once

#include <string>

#include "model/device.hpp"

namespace pmu::gen {

/// The first thing in which they differ, such as "the access of EN", or nothing.
std::string difference(const Field& a, const Field& b);
std::string difference(const Register& a, const Register& b);
std::string difference(const Cluster& a, const Cluster& b);

/// Whether they have the same enumerated values, in any order.
bool have_same_values(const Field& a, const Field& b);

}  // namespace pmu::gen
