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

Token first_mark(std::string_view text) {
  for (const std::string_view mark :
       std::initializer_list<std::string_view>{"->", "=>", text::stray_byte}) {
    if (starts_with(text, mark)) {
      return {Token::Kind::mark, std::string(mark)};
    }
  }
  return {Token::Kind::mark, {text[0]}};
}

Token first_word(std::string_view text) {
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
    Token& token = all_.emplace_back(is_in_word(rest[0]) ? first_word(rest) : first_mark(rest));
    token.offset = at;
    token.gap = gap;
    at += token.text.size();
    gap = 0;
  }
}

std::size_t Tokens::value_after(std::size_t i) const {
  const Tokens& line = *this;
  const auto skip = [&](const char* marks) {
    while (line[i].is_mark_of(marks)) {
      ++i;
    }
  };
  ++i;
  skip("\"'`*)]");
  // OpenOCD's "(/32)", and an address, as in "(0xE04) =" or "@ 0xE04:".
  if (line[i].is_mark_of("(") && line[i + 1].is_mark_of("/") && line[i + 3].is_mark_of(")")) {
    i += 4;
  } else if (line[i].is_mark_of("([@") && line[i + 1].has_0x()) {
    const std::size_t after = i + (line[i].is_mark_of("@") ? 2 : 3);
    i = line[after].assigns() ? after : i;
  }
  skip(".");
  const Token& mark = line[i];
  const bool is_wordy =
      (mark.text == "is" || mark.text == "-") && line[i + 1].has_0x() && line[i + 1].gap != 0;
  if (mark.is_mark_of("=:,;|") || mark.text == "->" || mark.text == "=>" || is_wordy) {
    i += mark.is_mark_of(":") && line[i + 1].is_mark_of("=") ? 2U : 1U;
  }
  skip("\"'`*");
  return i;
}

std::vector<std::uint64_t> Tokens::row_at(std::size_t at) const {
  const Tokens& line = *this;
  const Token& first = line[at];
  const std::size_t width = first.hex_digits().size();
  std::vector<std::uint64_t> row;
  bool is_surely_hex = first.has_0x() || first.is_full_width();
  for (std::size_t i = at; width == 2 || width == 4 || first.is_full_width(); ++i) {
    const Token& token = line[i];
    if (token.hex_digits().size() != width || token.has_0x() != first.has_0x() ||
        line[i + 1].assigns() ||
        (i > at && token.gap > std::min(line[at + 1].gap, std::size_t{8}) + 1)) {
      break;
    }
    is_surely_hex |= token.text[0] == '0' || !is_digits(token.text);
    row.push_back(std::stoull(token.text, nullptr, 16));
  }
  return is_surely_hex ? row : std::vector<std::uint64_t>{};
}

}  // namespace pmu::explain
