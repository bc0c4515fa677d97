// Names with `*` and `?`, as side files write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/device.hpp"

namespace pmu::gen {

class Pattern {
 public:
  explicit Pattern(const std::string& text);

  /// What each `*` and `?` stands for, if `name` fits. An array's "%s" or "[%s]" fits only a `*`,
  /// or either spelling of itself.
  [[nodiscard]] std::optional<Names> match(const std::string& name) const;

 private:
  std::string text_;
};

/// `text` with the next of `parts` for each `*` and `?`, or nothing if there are too few.
std::optional<std::string> fill_in(std::string_view text, const Names& parts);

}  // namespace pmu::gen
