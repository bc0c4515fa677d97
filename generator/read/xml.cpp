#include "read/xml.hpp"

#include <fmt/core.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <iterator>
#include <memory>
#include <system_error>
#include <utility>

#include "model/limits.hpp"

namespace pmu::gen {
namespace {

const char* utf8(const xmlChar* text) { return reinterpret_cast<const char*>(text); }

void append_collapsed(std::string& to, std::string_view text) {
  const auto is_space = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at != end;) {
    const char* const word = std::find_if_not(at, end, is_space);
    if (word != at && !to.empty() && to.back() != ' ') {
      to += ' ';
    }
    // Words with single spaces between them are copied at once.
    at = word;
    while (at != end && (!is_space(*at) || (*at == ' ' && at + 1 != end && !is_space(at[1])))) {
      ++at;
    }
    if (at != word) {
      to.append(word, static_cast<std::size_t>(at - word));
    }
  }
}

std::string collapsed(std::string_view text) {
  std::string result;
  append_collapsed(result, text);
  text::trim_end(result);
  return result;
}

/// XML lets nothing stand before its declaration, but vendors put spaces or a licence there.
/// Removes that from the start of a file, and returns how many lines it had.
long remove_preamble(std::string& head, std::string_view root_tag) {
  // Markup is ASCII, which in UTF-16 is every other byte.
  const std::size_t unit = head.rfind("\xFF\xFE", 0) == 0 || head.rfind("\xFE\xFF", 0) == 0 ? 2 : 1;
  std::string narrowed;
  for (std::size_t at = head[0] == '\xFE' ? 1 : 0; unit == 2 && at < head.size(); at += unit) {
    narrowed += head[at];
  }
  const std::string_view markup = unit == 2 ? narrowed : head;
  for (auto at = markup.find('<'); at != std::string::npos; at = markup.find('<', at)) {
    std::string_view rest = markup.substr(++at);
    if (remove_prefix(rest, "!--")) {
      at = markup.find("-->", at);
    } else if (remove_prefix(rest, "?xml") && rest.find_first_of(" \t\r\n") == 0) {
      const std::size_t mark = unit == 2 ? 2 : 0;
      const auto lines = std::count(markup.begin(), markup.begin() + at, '\n');
      head.erase(mark, ((at - 1) * unit) - mark);
      return lines;
    } else if (remove_prefix(rest, root_tag)) {
      break;
    }
  }
  return 0;
}

/// Builds the tree from libxml2's events, which is faster than copying libxml2's own tree and lets
/// a limit stop the parser. With no handler for them, external subsets and entities are never read.
class TreeBuilder {
 public:
  explicit TreeBuilder(Source file) : file_(std::move(file)) {}

  Element parse(std::FILE* stream, std::string_view root_tag) && {
    stream_ = stream;
    head_.resize(std::fread(head_.data(), 1, head_.size(), stream));
    lines_removed_ = remove_preamble(head_, root_tag);
    unread_ = head_;
    xmlSAXHandler events{};
    events.initialized = XML_SAX2_MAGIC;
    events.startElementNs = [](void* self, const xmlChar* tag, const xmlChar*, const xmlChar*, int,
                               const xmlChar**, int count, int, const xmlChar** attributes) {
      of(self).open(utf8(tag), attributes, count);
    };
    events.endElementNs = [](void* self, auto...) { of(self).close(); };
    events.characters = [](void* self, const xmlChar* text, int length) {
      append_collapsed(of(self).text_[of(self).open_.size()],
                       {utf8(text), static_cast<std::size_t>(length)});
    };
    events.entityDecl = [](void* self, auto...) {
      of(self).stop("it declares XML entities, which are never expanded");
    };
    const auto read = [](void* self, char* buffer, int size) {
      return static_cast<int>(of(self).read(buffer, static_cast<std::size_t>(size)));
    };
    xmlSetStructuredErrorFunc(this, [](void* self, auto* error) { of(self).record(*error); });
    const std::unique_ptr<xmlParserCtxt, void (*)(xmlParserCtxt*)> parser(
        xmlCreateIOParserCtxt(&events, this, read, nullptr, this, XML_CHAR_ENCODING_NONE),
        xmlFreeParserCtxt);
    parser_ = parser.get();
    xmlCtxtUseOptions(parser_, XML_PARSE_NONET | XML_PARSE_NOENT);
    xmlParseDocument(parser_);
    xmlFreeDoc(parser_->myDoc);
    xmlSetStructuredErrorFunc(nullptr, nullptr);

    if (!refusal_.empty() || elements_read_.empty() || !open_.empty()) {
      throw Failure(file_, refusal_.empty() ? "this is not XML" : refusal_);
    }
    return std::move(elements_read_.front());
  }

 private:
  static TreeBuilder& of(void* self) { return *static_cast<TreeBuilder*>(self); }

  std::size_t read(char* buffer, std::size_t size) {
    const std::size_t copied = unread_.copy(buffer, size);
    unread_.remove_prefix(copied);
    return copied + std::fread(buffer + copied, 1, size - copied, stream_);
  }

  void open(const char* tag, const xmlChar** attributes, int count) {
    open_.push_back(elements_read_.size());
    text_.resize(std::max(text_.size(), open_.size() + 1));
    Element& element = elements_read_.emplace_back();
    element.tag = tag;
    element.line = xmlSAX2GetLineNumber(parser_) + lines_removed_;
    element.attributes.reserve(static_cast<std::size_t>(count));
    // Each attribute is five pointers: name, prefix, URI, and the two ends of its value.
    for (; count > 0; --count, attributes += 5) {
      const auto length = static_cast<std::size_t>(attributes[4] - attributes[3]);
      element.attributes.push_back({utf8(attributes[0]), collapsed({utf8(attributes[3]), length})});
    }
    elements_ += 1 + element.attributes.size();
    if (elements_ > max_elements) {
      stop(fmt::format("it has more than the limit of {} elements", max_elements));
    } else if (open_.size() > max_element_depth) {
      stop(fmt::format("elements nest deeper than the limit of {}", max_element_depth));
    }
  }

  void close() {
    std::string& text = text_[open_.size()];
    text::trim_end(text);
    const auto element = elements_read_.begin() + static_cast<std::ptrdiff_t>(open_.back());
    element->text = text;
    text.clear();
    element->children.assign(std::make_move_iterator(element + 1),
                             std::make_move_iterator(elements_read_.end()));
    elements_read_.erase(element + 1, elements_read_.end());
    open_.pop_back();
  }

  /// Only the first fault is reported: the rest follow from it.
  void refuse(long line, std::string cause) {
    if (refusal_.empty()) {
      file_.line = line + lines_removed_;
      refusal_ = std::move(cause);
    }
  }

  void stop(std::string cause) {
    refuse(xmlSAX2GetLineNumber(parser_), std::move(cause));
    xmlStopParser(parser_);
  }

  /// The one for ASCII does so without a word.
  [[nodiscard]] bool decoder_has_stopped() const {
    const xmlParserInput* input = parser_ != nullptr ? parser_->input : nullptr;
    return input != nullptr && input->cur == input->end && input->buf != nullptr &&
           xmlBufUse(input->buf->raw) != 0;
  }

  void record(const xmlError& error) {
    const bool loses_text = error.code == XML_WAR_UNDECLARED_ENTITY;
    if ((error.level != XML_ERR_FATAL && !loses_text) || error.message == nullptr) {
      return;
    }
    const std::string message = collapsed(error.message);
    const auto says = [&](const char* words) { return message.find(words) != std::string::npos; };
    // A converter works ahead and knows no line. The parser then fails where the text stops.
    if (error.domain == XML_FROM_I18N || error.domain == XML_FROM_IO) {
      cannot_decode_ = true;
    } else if (says("labelled UTF-16") || error.code == XML_ERR_UNSUPPORTED_ENCODING) {
      refuse(
          error.line,
          R"(the file cannot be read in the encoding that it declares; if it is in UTF-8, begin it with <?xml version="1.0" encoding="utf-8"?>)");
    } else if (cannot_decode_ || decoder_has_stopped() || says("not proper UTF-8") ||
               error.code == XML_ERR_INVALID_ENCODING) {
      refuse(
          error.line,
          R"(a byte on this line does not fit the file's encoding; declare the true one on the first line, as in <?xml version="1.0" encoding="windows-1252"?>)");
    } else {
      refuse(error.line, "this is not well-formed XML: " + message);
    }
  }

  Source file_;
  std::FILE* stream_ = nullptr;
  std::string head_ = std::string(max_preamble_bytes, '\0');
  std::string_view unread_;  // Of the head.
  long lines_removed_ = 0;
  bool cannot_decode_ = false;
  xmlParserCtxt* parser_ = nullptr;
  // Children and text collect in buffers that are used again, so an element allocates each once.
  std::vector<Element> elements_read_;  // Each open element, followed by its children so far.
  std::vector<std::size_t> open_;       // Their places in it.
  std::vector<std::string> text_{1};    // By depth.
  std::size_t elements_ = 0;
  std::string refusal_;
};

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
  if (std::filesystem::is_regular_file(*file.file) &&
      std::filesystem::file_size(*file.file) > max_file_mebibytes << 20U) {
    throw Failure(file, fmt::format("it is larger than the limit of {} MiB", max_file_mebibytes));
  }
  Element root = TreeBuilder(file).parse(stream.get(), root_tag);
  if (root.tag != root_tag) {
    throw Failure(source_within(file, root, root.tag),
                  root.tag == "extension" ? "this is a side file, so give it with --extend"
                                          : fmt::format("the root element must be <{}>", root_tag));
  }
  return root;
}

Element parse_xml_text(const Source& name, std::string text) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(
      fmemopen(text.data(), text.size(), "r"), std::fclose);
  return TreeBuilder(name).parse(stream.get(), "extension");
}

std::string with_plain_spaces(std::string text) {
  constexpr std::string_view no_break = "\xC2\xA0";
  for (auto at = text.find(no_break); at != std::string::npos; at = text.find(no_break, at)) {
    text.replace(at, no_break.size(), no_break.size(), ' ');
  }
  return collapsed(text);
}

Source source_within(const Source& parent, const Element& element, std::string_view name) {
  if (name.size() > max_name_bytes) {
    throw Failure({parent.file, element.line, parent.element},
                  fmt::format("a name is longer than the limit of {} bytes", max_name_bytes));
  }
  Source source{parent.file, element.line, parent.element};
  source.element.append(parent.element.empty() ? "" : ".").append(name);
  return source;
}

}  // namespace pmu::gen
