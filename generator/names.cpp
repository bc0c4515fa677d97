#include "names.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pmu::gen {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
bool is_word(char c) { return is_digit(c) || is_upper(c) || (c >= 'a' && c <= 'z') || c == '_'; }

/// C++'s keywords, and the lower-case macros of compilers and the C library that take no arguments.
bool is_reserved(std::string_view word) {
  constexpr std::string_view words =
      " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t"
      " char16_t char32_t class co_await co_return co_yield compl concept const const_cast"
      " consteval constexpr constinit continue decltype default delete do double dynamic_cast else"
      " enum explicit export extern false float for friend goto if inline int long mutable"
      " namespace new noexcept not not_eq nullptr operator or or_eq private protected public"
      " register reinterpret_cast requires return short signed sizeof static static_assert"
      " static_cast struct switch template this thread_local throw true try typedef typeid typename"
      " typeof union unsigned using virtual void volatile wchar_t while xor xor_eq"
      " assert errno linux math_errhandling stderr stdin stdout unix ";
  return words.find(fmt::format(" {} ", word)) != std::string_view::npos;
}

}  // namespace

bool is_identifier(std::string_view text) {
  return !text.empty() && !is_digit(text[0]) && std::all_of(text.begin(), text.end(), is_word) &&
         !is_reserved(text);
}

std::string Scope::claim(const Node& node) { return claim(node, ""); }
std::string Scope::claim_with_type(const Node& node) { return claim(node, "_t"); }

std::string Scope::claim(const Node& node, std::string_view also_with_suffix) {
  const std::string wanted = lower_case(with_label(node.name, ""));
  const std::string suffix(also_with_suffix);
  std::string stem = wanted;
  std::replace_if(stem.begin(), stem.end(), [](char c) { return !is_word(c); }, '_');
  if (stem.empty() || is_digit(stem[0])) {
    stem.insert(0, "n");
  }
  const std::string legal = is_reserved(stem) || is_reserved(stem + suffix) ? stem + '_' : stem;
  std::string name = legal;
  for (int n = 2; taken_.count(name) != 0 || taken_.count(name + suffix) != 0; ++n) {
    name = fmt::format("{}_{}", stem, n);
  }
  if (name != legal) {
    diagnostics_->warn(node.source, fmt::format("'{}' is taken, so it becomes '{}'", legal, name));
  } else if (name != wanted) {
    diagnostics_->note(node.source,
                       fmt::format("C++ cannot use '{}', so it becomes '{}'", wanted, name));
  }
  taken_.insert({name, name + suffix});
  return name;
}

std::string lower_case(std::string text) {
  for (char& c : text) {
    c = is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return text;
}

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\' || c == '?') {  // '?' could begin a trigraph.
      literal += '\\';
    }
    literal += c;
  }
  return literal + '"';
}

std::string summary(std::string_view text) {
  const auto stop = text.find(". ");
  std::string sentence(stop == std::string_view::npos ? text : text.substr(0, stop + 1));
  // A final backslash, or the trigraph for one, would splice the next line into the comment.
  if (!sentence.empty() && (sentence.back() == '\\' || sentence.back() == '/')) {
    sentence += '.';
  }
  return sentence;
}

std::string comment_above(const Node& node, std::string_view indent) {
  return node.description.empty() ? ""
                                  : fmt::format("{}/// {}\n", indent, summary(node.description));
}

std::string comment_beside(const Node& node) {
  return node.description.empty() ? "" : "  ///< " + summary(node.description);
}

}  // namespace pmu::gen
