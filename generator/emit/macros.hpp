// The constants of a C header. They share one scope, since macros have none.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "model/device.hpp"

namespace pmu::gen {

class Macros {
 public:
  Macros(std::string prefix, Diagnostics& diagnostics);

  /// `outer` and the node's name. A name that has to change is reported.
  std::string stem(const std::string& outer, const Node& node);
  /// A `#define` line. `parameters` is empty or a list without brackets.
  std::string define(const std::string& name, std::string_view parameters, std::string_view value,
                     const Node& node);
  /// Unsigned, and wide enough that `~` keeps the upper bits of a register of this size.
  [[nodiscard]] std::string constant(Number value, Number bits = 32) const;
  /// What `constant` relies on.
  [[nodiscard]] std::string suffix_macros() const;
  /// Keeps a name for a macro that is written by other means.
  void reserve(const std::string& name) { ++uses_[name]; }

 private:
  std::string prefix_;
  Diagnostics* diagnostics_;
  std::unordered_map<std::string, Number> uses_;
};

}  // namespace pmu::gen
