// The constants of a C header. They share one scope, since macros have none.
#pragma once

#include <optional>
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

  /// While this is on, the constants give way: they take only names that no other one wants.
  void give_way(bool on) { giving_way_ = on; }
  /// Those can be named only once all the others are known, so a first round leaves them out.
  /// Returns whether it did, and if so starts the second.
  bool start_second_round();

 private:
  using Uses = std::unordered_map<std::string, Number>;

  std::string prefix_;
  Diagnostics* diagnostics_;
  Uses uses_;
  std::optional<Uses> last_uses_;  // For the constants that give way, in the second round.
  bool giving_way_ = false;
  bool left_some_out_ = false;
};

}  // namespace pmu::gen
