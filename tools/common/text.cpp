#include "common/text.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <locale>
#include <numeric>

namespace pmu::text {
namespace {

/// Boost's `is_any_of` copies and sorts its characters at each call.
auto is_among(std::string_view chars) {
  return [chars](char c) { return chars.find(c) != std::string_view::npos; };
}

/// Boost's `to_lower` looks this up for each character.
const std::ctype<char>& letters() {
  static const auto& facet = std::use_facet<std::ctype<char>>(std::locale::classic());
  return facet;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (c == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string lower_case(std::string text) {
  letters().tolower(text.data(), text.data() + text.size());
  return text;
}

std::string upper_case(std::string text) {
  letters().toupper(text.data(), text.data() + text.size());
  return text;
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> words;
  if (const std::string_view inner = trimmed(text, separators); !inner.empty()) {
    boost::split(words, inner, is_among(separators), boost::token_compress_on);
  }
  return words;
}

std::string_view trimmed(std::string_view text, std::string_view padding) {
  const auto inner = boost::trim_copy_if(
      boost::make_iterator_range(text.data(), text.data() + text.size()), is_among(padding));
  return {inner.begin(), inner.size()};
}

void trim_end(std::string& text, std::string_view padding) {
  boost::trim_right_if(text, is_among(padding));
}

bool starts_with(std::string_view text, std::string_view prefix) {
  return boost::starts_with(text, prefix);
}

bool remove_prefix(std::string_view& text, std::string_view prefix) {
  const bool found = starts_with(text, prefix);
  text.remove_prefix(found ? prefix.size() : 0);
  return found;
}

std::optional<std::size_t> nearest(std::string_view typed, const std::vector<std::string>& known) {
  typed = typed.substr(0, 100);  // The work grows with the product of the lengths.
  std::optional<std::size_t> best;
  std::size_t to_beat = std::max<std::size_t>(3, typed.size() / 2) + 1;
  for (std::size_t i = 0; i < known.size(); ++i) {
    if (const std::size_t distance = edit_distance(typed, known[i]); distance < to_beat) {
      best = i;
      to_beat = distance;
    }
  }
  return best;
}

}  // namespace pmu::text
