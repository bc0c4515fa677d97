#include "read/pattern.hpp"

#include <vector>

namespace pmu::gen {
namespace {

/// Stands for "%s" as one character. The XML reader leaves none in a name.
constexpr std::string_view index_mark = "\t";

bool is_wild(char c) { return c == '*' || c == '?'; }

/// Where in `name` each character of `pattern` begins, and where the last ends. Only the latest
/// `*` ever takes more, so the time is at most the product of the two lengths.
std::optional<std::vector<std::size_t>> align(std::string_view pattern, std::string_view name) {
  std::vector<std::size_t> starts(pattern.size() + 1);
  std::size_t after_star = 0;
  std::size_t next = 0;
  while (next < pattern.size() || starts[next] < name.size()) {
    const std::size_t at = starts[next];
    if (next < pattern.size() && pattern[next] == '*') {
      after_star = ++next;
      starts[next] = at;
    } else if (next < pattern.size() && at < name.size() &&
               (pattern[next] == name[at] || (pattern[next] == '?' && name[at] != index_mark[0]))) {
      starts[++next] = at + 1;
    } else if (after_star != 0 && starts[after_star] < name.size()) {
      next = after_star;
      ++starts[next];
    } else {
      return std::nullopt;
    }
  }
  return starts;
}

}  // namespace

Pattern::Pattern(const std::string& text) : text_(with_label(text, index_mark)) {}

std::optional<Names> Pattern::match(const std::string& name) const {
  const std::string marked = with_label(name, index_mark);
  const auto starts = align(text_, marked);
  if (!starts) {
    return std::nullopt;
  }
  Names parts;
  for (std::size_t i = 0; i < text_.size(); ++i) {
    if (is_wild(text_[i])) {
      std::string& part = parts.emplace_back(marked, (*starts)[i], (*starts)[i + 1] - (*starts)[i]);
      if (const auto at = part.find(index_mark); at != std::string::npos) {
        part.replace(at, index_mark.size(), "%s");
      }
    }
  }
  return parts;
}

std::optional<std::string> fill_in(std::string_view text, const Names& parts) {
  std::string filled;
  auto part = parts.begin();
  for (const char c : text) {
    if (!is_wild(c)) {
      filled += c;
    } else if (part != parts.end()) {
      filled += *part++;
    } else {
      return std::nullopt;
    }
  }
  return filled;
}

}  // namespace pmu::gen
