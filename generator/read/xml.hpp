// The only part that sees libxml2.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/device.hpp"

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
/// Reads text of our own, for which `name` stands in messages.
Element parse_xml_text(const Source& name, std::string text);

/// Makes ordinary spaces of the no-break ones in text that was copied from a web page.
std::string with_plain_spaces(std::string text);

/// The place of `element`, which is called `name`, within `parent`.
Source source_within(const Source& parent, const Element& element, std::string_view name);

}  // namespace pmu::gen
