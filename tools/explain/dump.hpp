// A whole dump of registers.
#pragma once

#include <iosfwd>

#include "core.hpp"
#include "vendor.hpp"

namespace pmu::explain {

/// With a vendor's file, its registers come before the library's.
Answer explain_dump(std::istream& input, const CoreChoice& choice, const VendorFile* vendor);

}  // namespace pmu::explain
