// A line of a dump, cut into names, numbers and marks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace pmu::explain {

struct Token {
  enum class Kind { end, name, number, stamp, mark };
  Kind kind = Kind::end;
  std::string text;        ///< A name is whole, as "DMA->CH[2].CFG" is, and so is a time stamp.
  std::size_t offset = 0;  ///< In the line.
  std::size_t gap = 0;     ///< The spaces before it.

  [[nodiscard]] bool is_name() const { return kind == Kind::name; }
  [[nodiscard]] bool is_mark_of(const char* marks) const;
  /// Whether a name is given its value with this mark.
  [[nodiscard]] bool assigns() const { return is_mark_of("=:"); }
  [[nodiscard]] bool has_0x() const;
  /// What follows any 0x, if it is all hexadecimal digits.
  [[nodiscard]] std::string hex_digits() const;
  /// Eight or sixteen hexadecimal digits, as %08x and %016lx print them.
  [[nodiscard]] bool is_full_width() const;
};

class Tokens {
 public:
  explicit Tokens(const std::string& line);

  /// Before the first and after the last there is an `end`.
  const Token& operator[](std::size_t i) const { return i < all_.size() ? all_[i] : end_; }
  [[nodiscard]] std::size_t size() const { return all_.size(); }

  /// Where a value would stand, past the marks that tie one to the name at `i`.
  [[nodiscard]] std::size_t value_after(std::size_t i) const;
  /// The numbers of one width, evenly spaced, that a debugger prints after an address. A wider gap
  /// sets off its column of characters.
  [[nodiscard]] std::vector<std::uint64_t> row_at(std::size_t at) const;

 private:
  std::vector<Token> all_;
  Token end_;
};

}  // namespace pmu::explain
