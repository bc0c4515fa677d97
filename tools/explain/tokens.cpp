#include "tokens.hpp"

#include <algorithm>
#include <cctype>
#include <string_view>

#include "common/lines.hpp"
#include "words.hpp"

namespace pmu::explain {
namespace {

char char_at(std::string_view text, std::size_t i) { return i < text.size() ? text[i] : '\0'; }
bool is_figure(char c) { return c >= '0' && c <= '9'; }
bool is_in_word(char c) { return c == '_' || std::isalnum(static_cast<unsigned char>(c)) != 0; }

std::size_t run_of(std::string_view text, std::size_t from, const char* chars) {
  return std::min(text.find_first_not_of(chars, from), text.size());
}

/// The length of what a program that cannot show colours or line ends leaves of them.
std::size_t leftover_length(std::string_view text) {
  if (text[0] == '\\' && std::string_view("nrt").find(char_at(text, 1)) != std::string_view::npos) {
    return 2;
  }
  const std::size_t end = text[0] == '[' ? run_of(text, 1, "0123456789;") : 0;
  return end > 1 && char_at(text, end) == 'm' ? end + 1 : 0;
}

/// The length of the marks at the start of `text` with which a name goes on.
std::size_t joint_in_name(std::string_view text) {
  for (const std::string_view joint : {"::", "->", ".", "-"}) {
    const char next = char_at(text, joint.size());
    if (starts_with(text, joint) && is_in_word(next) && !is_figure(next)) {
      return joint.size();
    }
  }
  const std::size_t end = run_of(text, 1, "0123456789n");
  const std::string ends{char_at(text, 0), char_at(text, end)};
  return end > 1 && (ends == "[]" || ends == "<>") ? end + 1 : 0;
}

Token first_token(std::string_view text) {
  if (!is_in_word(text[0])) {
    for (const std::string_view mark :
         std::initializer_list<std::string_view>{"->", "=>", text::stray_byte}) {
      if (starts_with(text, mark)) {
        return {Token::Kind::mark, std::string(mark)};
      }
    }
    return {Token::Kind::mark, {text[0]}};
  }
  Token::Kind kind = is_figure(text[0]) ? Token::Kind::number : Token::Kind::name;
  const bool has_prefix = starts_with(text, "0x") || starts_with(text, "0X");
  std::size_t end = 0;
  for (std::size_t step = 1; step != 0; end += step) {
    const char c = char_at(text, end);
    const char next = char_at(text, end + 1);
    if (is_in_word(c)) {
      step = 1;
    } else if (kind == Token::Kind::name) {
      step = c == '\0' ? 0 : joint_in_name(text.substr(end));
    } else if (c == '\'' || c == '`') {
      step = std::isxdigit(static_cast<unsigned char>(next)) != 0 ? 1 : 0;
    } else {
      const bool joins = !has_prefix && (c == '.' || c == ':' || c == '-' || c == '/') &&
                         is_figure(next) && char_at(text, end + 2) != 'x';
      kind = joins ? Token::Kind::stamp : kind;
      step = joins ? 1 : 0;
    }
  }
  return {kind, std::string(text.substr(0, end))};
}

}  // namespace

bool Token::is_mark_of(const char* marks) const {
  return kind == Kind::mark && text.size() == 1 && text.find_first_of(marks) == 0;
}

bool Token::has_0x() const { return starts_with(text, "0x") || starts_with(text, "0X"); }

std::string Token::hex_digits() const {
  const std::string digits = text.substr(has_0x() ? 2 : 0);
  return is_hex(digits) ? digits : "";
}

bool Token::is_full_width() const {
  const std::size_t width = hex_digits().size();
  return width == 8 || width == 16;
}

Tokens::Tokens(const std::string& line) {
  std::size_t gap = 0;
  for (std::size_t at = 0; at < line.size();) {
    const std::string_view rest = std::string_view(line).substr(at);
    if (const std::size_t blank = rest[0] == ' ' ? 1 : leftover_length(rest); blank != 0) {
      at += blank;
      ++gap;
      continue;
    }
    Token& token = all_.emplace_back(first_token(rest));
    token.offset = at;
    token.gap = gap;
    at += token.text.size();
    gap = 0;
  }
}

}  // namespace pmu::explain
