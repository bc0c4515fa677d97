// The values that a dump holds, in its order.
#pragma once

#include <iosfwd>

#include "registers.hpp"
#include "vendor.hpp"

namespace pmu::explain {

inline constexpr std::size_t most_dump_mebibytes = 1;

struct Reading {
  std::string name;
  std::vector<Register> views;  ///< Empty for a vendor's register.
  std::uint64_t value;
};

/// Counts in `answer` what is skipped, and warns of each known register that is left out.
std::vector<Reading> readings_in(std::istream& input, const VendorFile* vendor, Answer& answer);

/// The warning for a register that is left out.
std::string left_out(const std::string& name, const std::string& cause,
                     const std::string& place = "");

}  // namespace pmu::explain
