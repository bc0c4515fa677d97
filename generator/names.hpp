// How text from a description becomes identifiers, comments and literals, and never code.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "model.hpp"

namespace pmu::gen {

bool is_identifier(std::string_view text);

/// The identifiers of one C++ scope.
class Scope {
 public:
  explicit Scope(Diagnostics& diagnostics, std::set<std::string> reserved = {})
      : diagnostics_(&diagnostics), taken_(std::move(reserved)) {}

  /// The node's name in lower case and without "%s". Any other change is reported.
  std::string claim(const Node& node);
  /// The same, for a node that also needs `NAME_t` for its type.
  std::string claim_with_type(const Node& node);

 private:
  std::string claim(const Node& node, std::string_view also_with_suffix);

  Diagnostics* diagnostics_;
  std::set<std::string> taken_;
};

std::string lower_case(std::string text);
std::string string_literal(std::string_view text);

/// The first sentence, safe at the end of a `//` comment.
std::string summary(std::string_view text);
/// A line of documentation to go above a declaration, or nothing.
std::string comment_above(const Node& node, std::string_view indent = "");
std::string comment_beside(const Node& node);

}  // namespace pmu::gen
