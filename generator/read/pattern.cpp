#include "read/pattern.hpp"

#include <algorithm>
#include <vector>

namespace pmu::gen {
namespace {

/// Stands for "%s" as one character. The XML reader leaves none in a name.
constexpr std::string_view index_mark = "\t";

bool is_wild(char c) { return c == '*' || c == '?'; }

bool is_wild_item(std::string_view item) { return item.size() > 1 || is_wild(item[0]); }

Names items_in(const std::string& text, bool with_sets) {
  Names items;
  for (std::size_t at = 0; at < text.size(); at += items.back().size()) {
    const auto end =
        with_sets && text[at] == '[' ? text.find_first_of("[]*?\t", at + 1) : std::string::npos;
    const bool is_set = end != std::string::npos && text[end] == ']' && end > at + 1;
    items.push_back(text.substr(at, is_set ? end + 1 - at : 1));
  }
  return items;
}

bool fits(std::string_view item, char c) {
  if (item.size() == 1) {
    return item[0] == c || (item[0] == '?' && c != index_mark[0]);
  }
  for (std::string_view set = item.substr(1, item.size() - 2); !set.empty();) {
    const std::size_t last = set.size() > 2 && set[1] == '-' ? 2 : 0;
    if (set[0] <= c && c <= set[last]) {
      return true;
    }
    set.remove_prefix(last + 1);
  }
  return false;
}

/// Where in `name` each item of `pattern` begins, and where the last ends. Only the latest `*` ever
/// takes more, so the time is at most the product of the two lengths.
std::optional<std::vector<std::size_t>> align(const Names& pattern, std::string_view name) {
  std::vector<std::size_t> starts(pattern.size() + 1);
  std::size_t after_star = 0;
  std::size_t next = 0;
  while (next < pattern.size() || starts[next] < name.size()) {
    const std::size_t at = starts[next];
    if (next < pattern.size() && pattern[next][0] == '*') {
      after_star = ++next;
      starts[next] = at;
    } else if (next < pattern.size() && at < name.size() && fits(pattern[next], name[at])) {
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

std::optional<Names> parts_in(const Names& pattern, const std::string& marked) {
  const auto starts = align(pattern, marked);
  if (!starts) {
    return std::nullopt;
  }
  Names parts;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (is_wild_item(pattern[i])) {
      std::string& part = parts.emplace_back(marked, (*starts)[i], (*starts)[i + 1] - (*starts)[i]);
      if (const auto at = part.find(index_mark); at != std::string::npos) {
        part.replace(at, index_mark.size(), "%s");
      }
    }
  }
  return parts;
}

}  // namespace

Pattern::Pattern(const std::string& text)
    : text_(with_label(text, index_mark)), items_(items_in(text_, true)) {}

std::optional<Names> Pattern::match(const std::string& name) const {
  const std::string marked = with_label(name, index_mark);
  if (marked.find('[') != std::string::npos) {
    if (auto parts = parts_in(items_in(text_, false), marked)) {
      return parts;
    }
  }
  return parts_in(items_, marked);
}

bool Pattern::has_wildcards() const {
  return std::any_of(items_.begin(), items_.end(), is_wild_item);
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
