// How text from a description becomes identifiers, comments and literals, and never code.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "model.hpp"

namespace pmu::gen {

bool is_identifier(std::string_view text);

/// The identifiers of one C++ scope.
class Scope {
 public:
  explicit Scope(Diagnostics& diagnostics, std::unordered_set<std::string> reserved = {})
      : diagnostics_(&diagnostics), taken_(std::move(reserved)) {}

  /// The name in lower case and without "%s". Any other change is reported.
  std::string claim(const std::string& written, const Source& source);
  std::string claim(const Node& node) { return claim(node.name, node.source); }
  /// A name for each element of an array.
  Names claim_elements(const Node& node);
  /// `object_t`, or the nearest that is free. Users seldom spell a type, so this is not reported.
  std::string claim_type(const std::string& object);

 private:
  std::string first_free(const std::string& name);

  Diagnostics* diagnostics_;
  std::unordered_set<std::string> taken_;
  std::unordered_map<std::string, unsigned> repeats_;
};

std::string lower_case(std::string text);
std::string string_literal(std::string_view text);

/// The first sentence, safe at the end of a `//` comment.
std::string summary(std::string_view text);
/// A line of documentation to go above a declaration, or nothing.
std::string comment_above(const Node& node, std::string_view indent = "");
std::string comment_beside(const Node& node);

}  // namespace pmu::gen
