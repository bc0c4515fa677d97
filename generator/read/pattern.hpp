// Names with `*`, `?` and sets such as `[12]` or `[A-D]`, as side files write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/device.hpp"

namespace pmu::gen {

class Pattern {
 public:
  explicit Pattern(const std::string& text);

  /// What each wildcard stands for, if `name` fits. An array's "%s" or "[%s]" fits only a `*`, or
  /// either spelling of itself. Brackets also fit themselves, since some names have them.
  [[nodiscard]] std::optional<Names> match(const std::string& name) const;
  [[nodiscard]] bool has_wildcards() const;

 private:
  std::string text_;
  Names items_;  // Each is one character, or a set with its brackets.
};

/// `text` with the next of `parts` for each `*` and `?`, or nothing if there are too few.
std::optional<std::string> fill_in(std::string_view text, const Names& parts);

}  // namespace pmu::gen
