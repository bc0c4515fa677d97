#include "read/values.hpp"

#include <fmt/core.h>

#include <charconv>
#include <map>
#include <system_error>

namespace pmu::gen {
namespace {

constexpr std::string_view scales = "kKmMgGtT";

/// `digits` times 2 to the `shift`. Messages quote `text`.
Number parse_digits(std::string_view digits, std::size_t shift, std::string_view text,
                    const Source& source) {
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
  if (error == std::errc::result_out_of_range || value > ~Number{0} >> shift) {
    throw Failure(source, fmt::format("{} does not fit in 64 bits", text));
  }
  if (error != std::errc{} || stop != end) {
    throw Defect(source, fmt::format("'{}' is not a number", text));
  }
  return value << shift;
}

}  // namespace

Number parse_number(std::string_view text, const Source& source) {
  return parse_digits(text, 0, text, source);
}

Number parse_scaled(std::string_view text, const Source& source) {
  if (text.empty() || scales.find(text.back()) == std::string_view::npos) {
    return parse_number(text, source);
  }
  const std::size_t shift = 10 * (scales.find(text.back()) / 2 + 1);
  return parse_digits(text.substr(0, text.size() - 1), shift, text, source);
}

Access parse_access(const std::string& text, const Source& source) {
  for (const char* ending : {"", "-only"}) {
    if (const auto access = access_spelled(text + ending)) {
      return *access;
    }
  }
  throw Defect(source, fmt::format("'{}' is not a kind of access", text));
}

WriteEffect parse_effect(const std::string& text, const Source& source) {
  static const std::map<std::string, WriteEffect> effects{
      {"onetoclear", WriteEffect::one_clears},
      {"onetoset", WriteEffect::one_sets},
      {"onetotoggle", WriteEffect::one_toggles},
      {"zerotoclear", WriteEffect::zero_clears},
      {"zerotoset", WriteEffect::zero_sets},
      {"zerototoggle", WriteEffect::zero_toggles},
      {"clear", WriteEffect::clears},
      {"set", WriteEffect::sets},
      {"modify", WriteEffect::stores}};
  const auto effect = effects.find(lower_case(text));
  if (effect == effects.end()) {
    throw Defect(source, fmt::format("'{}' is not a kind of write", text));
  }
  return effect->second;
}

ReadEffect parse_read_effect(std::string_view text) {
  static const std::map<std::string, ReadEffect> effects{
      {"", ReadEffect::none}, {"clear", ReadEffect::clears}, {"set", ReadEffect::sets}};
  const auto effect = effects.find(lower_case(std::string(text)));
  return effect == effects.end() ? ReadEffect::modifies : effect->second;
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
