#include "xml.hpp"

#include <fmt/core.h>
#include <libxml/parser.h>
#include <libxml/tree.h>

#include <cerrno>
#include <charconv>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

namespace pmu::gen {
namespace {

std::string_view view(const xmlChar* text) {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): xmlChar is UTF-8.
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

std::string collapsed(std::string_view text) {
  std::string result;
  for (const std::string& word : split(text, " \t\r\n")) {
    result += result.empty() ? word : ' ' + word;
  }
  return result;
}

std::string text_of(const xmlNode* first_child) {
  std::string text;
  for (const xmlNode* node = first_child; node != nullptr; node = node->next) {
    if (node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE) {
      text += view(node->content);
    }
  }
  return collapsed(text);
}

Element convert(const xmlNode& node) {
  Element element{
      std::string(view(node.name)), text_of(node.children), xmlGetLineNo(&node), {}, {}};
  for (const xmlAttr* it = node.properties; it != nullptr; it = it->next) {
    element.attributes.push_back({std::string(view(it->name)), text_of(it->children)});
  }
  for (const xmlNode* it = node.children; it != nullptr; it = it->next) {
    if (it->type == XML_ELEMENT_NODE) {
      element.children.push_back(convert(*it));
    }
  }
  return element;
}

}  // namespace

const Element* Element::child(std::string_view child_tag) const {
  for (const Element& element : children) {
    if (element.tag == child_tag) {
      return &element;
    }
  }
  return nullptr;
}

std::optional<std::string> Element::attribute(std::string_view name) const {
  const Attribute* found = find_named(attributes, name);
  return found != nullptr ? std::optional(found->value) : std::nullopt;
}

Element parse_xml(const Source& file, std::string_view root_tag) {
  // Opened here, since libxml2 would take the name for a URL.
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(file.file->c_str(), "rb"),
                                                               std::fclose);
  if (!stream || std::filesystem::is_directory(*file.file)) {
    throw Failure(file,
                  "cannot read it: " + std::generic_category().message(stream ? EISDIR : errno));
  }
  const std::unique_ptr<xmlParserCtxt, void (*)(xmlParserCtxt*)> parser(xmlNewParserCtxt(),
                                                                        xmlFreeParserCtxt);
  const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> document(
      xmlCtxtReadFd(
          parser.get(), fileno(stream.get()), nullptr, nullptr,
          XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_NOERROR | XML_PARSE_NOWARNING),
      xmlFreeDoc);
  if (!document) {
    const xmlError* error = xmlCtxtGetLastError(parser.get());
    throw error == nullptr ? Failure(file, "this is not XML")
                           : Failure({file.file, error->line, {}},
                                     "this is not well-formed XML: " + collapsed(error->message));
  }
  if (document->intSubset != nullptr && document->intSubset->entities != nullptr) {
    throw Failure(file, "it declares XML entities, which are never expanded");
  }
  Element root = convert(*xmlDocGetRootElement(document.get()));
  if (root.tag != root_tag) {
    throw Failure(source_within(file, root, root.tag),
                  fmt::format("the root element must be <{}>", root_tag));
  }
  return root;
}

Source source_within(const Source& parent, const Element& element, std::string_view name) {
  return {parent.file, element.line,
          parent.element.empty() ? std::string(name) : fmt::format("{}.{}", parent.element, name)};
}

Number parse_number(std::string_view text, const Source& source) {
  std::string_view digits = text;
  const auto skip = [&digits](std::string_view prefix) {
    const bool found = digits.substr(0, prefix.size()) == prefix;
    digits.remove_prefix(found ? prefix.size() : 0);
    return found;
  };
  skip("+");
  int base = 10;
  if (skip("0x") || skip("0X")) {
    base = 16;
  } else if (skip("0b") || skip("#")) {
    base = 2;
  }
  Number value = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(end - digits.size(), end, value, base);
  if (error == std::errc::result_out_of_range) {
    throw Failure(source, fmt::format("{} does not fit in 64 bits", text));
  }
  if (error != std::errc{} || stop != end) {
    throw Failure(source, fmt::format("'{}' is not a number", text));
  }
  return value;
}

Access parse_access(std::string_view text, const Source& source) {
  if (const auto access = access_spelled(text)) {
    return *access;
  }
  throw Failure(source, fmt::format("'{}' is not a kind of access", text));
}

void parse_bits(std::string_view text, Field& field) {
  const Names ends = split(text, "[:] ");
  if (ends.empty() || ends.size() > 2) {
    throw Failure(field.source, fmt::format("'{}' is not a bit range", text));
  }
  const Number msb = parse_number(ends.front(), field.source);
  const Number lsb = parse_number(ends.back(), field.source);
  field.lsb = lsb;
  field.width = msb < lsb ? 0 : msb - lsb + 1;
}

Names split(std::string_view text, std::string_view separators) {
  Names words;
  for (auto begin = text.find_first_not_of(separators); begin != std::string_view::npos;) {
    const auto end = text.find_first_of(separators, begin);
    words.emplace_back(text.substr(begin, end - begin));
    begin = text.find_first_not_of(separators, end);
  }
  return words;
}

}  // namespace pmu::gen
