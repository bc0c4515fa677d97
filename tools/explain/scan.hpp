// Finds registers and their values in a line, whatever stands round them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "vendor.hpp"

namespace pmu::explain {

/// A known register's name, or an address, and the value that goes with it.
struct Sighting {
  std::string name;
  std::size_t offset = 0;    ///< Of the name in the line.
  bool is_in_prose = false;  ///< A word stands directly before the name.
  std::optional<std::uint64_t> value{};
  std::string doubt{};      ///< Why there is no value.
  bool is_mention = false;  ///< Nothing suggests that there should be one.
  std::size_t digits = 0;   ///< Of the value, as it was written.
  bool ends_line = false;
  /// In a row of memory, `name` is the address, and these have `digits` each.
  std::vector<std::uint64_t> row{};
};

struct Scanned {
  std::vector<Sighting> sightings;
  unsigned unknown_registers = 0;
  bool is_other_line = false;  ///< It has words, but no register, and is no command.
};

Scanned scan(const std::string& line, const VendorFile* vendor);

}  // namespace pmu::explain
