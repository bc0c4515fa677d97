// The only part that sees libxml2, and the value syntax that SVD and side files share.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model.hpp"

namespace pmu::gen {

/// An element of a parsed file. All text has its white space trimmed and collapsed.
struct Element {
  struct Attribute {
    std::string name;
    std::string value;
  };

  std::string tag;
  std::string text;  ///< Its own, without its children's.
  long line = 0;
  std::vector<Attribute> attributes;
  std::vector<Element> children;

  [[nodiscard]] const Element* child(std::string_view child_tag) const;
  [[nodiscard]] std::optional<std::string> attribute(std::string_view name) const;
};

/// Reads `file`, whose root must be a `root_tag` element.
Element parse_xml(const Source& file, std::string_view root_tag);

/// The place of `element`, which is called `name`, within `parent`.
Source source_within(const Source& parent, const Element& element, std::string_view name);

/// Decimal, 0x hexadecimal, or binary after 0b or #.
Number parse_number(std::string_view text, const Source& source);
Access parse_access(std::string_view text, const Source& source);
/// "msb:lsb" or a single bit.
void parse_bits(std::string_view text, Field& field);
Names split(std::string_view text, std::string_view separators = " ");

}  // namespace pmu::gen
