#include "read/targetdb/readings.hpp"

#include <algorithm>
#include <charconv>

#include "read/targetdb/targetdb.hpp"

namespace pmu::gen::targetdb {
namespace {

std::optional<Number> in_base(std::string_view digits, int base, Number most = ~Number{0}) {
  Number value = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(end - digits.size(), end, value, base);
  return error == std::errc{} && stop == end && value <= most ? std::optional(value) : std::nullopt;
}

bool remove_0x(std::string_view& text) {
  return remove_prefix(text, "0x") || remove_prefix(text, "0X");
}

std::optional<Number> as_written(std::string_view text) {
  const int base = remove_0x(text) ? 16 : 10;
  return in_base(text, base);
}

void count(const Readings& readings, Proofs& proofs) {
  proofs.plain += readings.plain && !readings.odd ? 1U : 0U;
  proofs.odd += readings.odd && !readings.plain ? 1U : 0U;
}

/// A few slips of the pen do not outweigh ten times as many proofs.
Form verdict(const Proofs& proofs) {
  constexpr std::size_t margin = 10;
  if (proofs.plain > margin * proofs.odd) {
    return Form::plain;
  }
  return proofs.odd > margin * proofs.plain ? Form::odd : Form::unknown;
}

}  // namespace

std::optional<Bits> bits_of(const Element& field) {
  const auto begin = as_written(value_of(field, "begin"));
  const auto end = as_written(value_of(field, "end"));
  if (!begin || !end || std::max(*begin, *end) > 63) {
    return std::nullopt;
  }
  const auto [low, high] = std::minmax(*begin, *end);
  const Bits bits{low, high - low + 1};
  const std::string& width = value_of(field, "width");
  return width.empty() || as_written(width) == bits.width ? std::optional(bits) : std::nullopt;
}

Readings read_reset(std::string_view text, Bits bits) {
  const Number most = low_bits(bits.width);
  if (!remove_0x(text)) {
    const auto value = remove_prefix(text, "0b") ? in_base(text, 2, most) : in_base(text, 10, most);
    return {value, value};
  }
  Readings readings{in_base(text, 16, most), in_base(text, 10, most)};
  if (readings.odd > 9U && text.front() == '0') {
    readings.odd.reset();  // The decimal numbers are never padded.
  }
  return readings;
}

Readings read_value(Number written, Bits bits) {
  const Number most = low_bits(bits.width);
  Readings readings;
  if (written <= most) {
    readings.plain = written;
  }
  if ((written & ~(most << bits.lsb)) == 0) {
    readings.odd = written >> bits.lsb;
  }
  return readings;
}

std::optional<Number> choose(const Readings& readings, Form form) {
  if (form == Form::odd) {
    return readings.odd;
  }
  const bool is_certain = form == Form::plain || !readings.odd || readings.odd == readings.plain;
  return is_certain ? readings.plain : std::nullopt;
}

Evidence& Evidence::operator+=(const Evidence& other) {
  resets = {resets.plain + other.resets.plain, resets.odd + other.resets.odd};
  values = {values.plain + other.values.plain, values.odd + other.values.odd};
  return *this;
}

Evidence evidence_in(const Element& module) {
  Evidence evidence;
  for (const Element& child : module.children) {
    if (child.tag != "bitfield") {
      evidence += evidence_in(child);
    } else if (const auto bits = bits_of(child)) {
      count(read_reset(value_of(child, "resetval"), *bits), evidence.resets);
      for (const Element& item : child.children) {
        count(read_value(as_written(value_of(item, "value")).value_or(0), *bits), evidence.values);
      }
    }
  }
  return evidence;
}

Form form_of(const Proofs& module, const Proofs& family) {
  const Form own = verdict(module);
  const Form usual = verdict(family);
  if (own == Form::unknown) {
    return usual;
  }
  return usual == Form::unknown || usual == own ? own : Form::unknown;
}

}  // namespace pmu::gen::targetdb
