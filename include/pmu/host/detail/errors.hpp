// What the model throws where hardware would take an exception.
#pragma once

#include <stdexcept>
#include <string>

namespace pmu::host {

/// A system register access that was refused.
struct trap : std::runtime_error {
  trap(const std::string& reason, unsigned to_level, bool is_undefined)
      : std::runtime_error{reason}, level{to_level}, undefined{is_undefined} {}

  unsigned level;  ///< The exception level that takes it.
  bool undefined;  ///< No control bit would have allowed the access.
};

/// A memory-mapped access that was refused.
struct bus_error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace pmu::host
