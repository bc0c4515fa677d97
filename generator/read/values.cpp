#include "read/values.hpp"

#include <fmt/core.h>

#include <charconv>
#include <system_error>

namespace pmu::gen {

Number parse_number(std::string_view text, const Source& source) {
  std::string_view digits = text;
  remove_prefix(digits, "+");
  int base = 10;
  if (remove_prefix(digits, "0x") || remove_prefix(digits, "0X")) {
    base = 16;
  } else if (remove_prefix(digits, "0b") || remove_prefix(digits, "0B") ||
             remove_prefix(digits, "#")) {
    base = 2;
  }
  Number value = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(end - digits.size(), end, value, base);
  if (error == std::errc::result_out_of_range) {
    throw Failure(source, fmt::format("{} does not fit in 64 bits", text));
  }
  if (error != std::errc{} || stop != end) {
    throw Defect(source, fmt::format("'{}' is not a number", text));
  }
  return value;
}

Access parse_access(const std::string& text, const Source& source) {
  for (const char* ending : {"", "-only"}) {
    if (const auto access = access_spelled(text + ending)) {
      return *access;
    }
  }
  throw Defect(source, fmt::format("'{}' is not a kind of access", text));
}

void parse_bits(std::string_view text, Field& field) {
  const Names ends = split(text, "[:] ");
  if (ends.empty() || ends.size() > 2) {
    throw Defect(field.source, fmt::format("'{}' is not a bit range", text));
  }
  const Number msb = parse_number(ends.front(), field.source);
  const Number lsb = parse_number(ends.back(), field.source);
  field.lsb = lsb;
  if (msb < lsb) {
    throw Defect(field.source, fmt::format("the bit range {}:{} runs backwards", msb, lsb));
  }
  field.width = msb - lsb + 1;
}

}  // namespace pmu::gen
