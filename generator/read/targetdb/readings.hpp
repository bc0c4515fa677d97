// Two kinds of number mean different things in different families, and no file says which. A reset
// value behind "0x" may be decimal, and an enumerated value may be shifted to its field's place.
// The numbers that can be read in only one way show how to read the others.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "read/xml.hpp"

namespace pmu::gen::targetdb {

struct Bits {
  Number lsb = 0;
  Number width = 0;
};

/// Nothing if `begin` and `end` are not two bits of 64, or `width` disagrees with them.
std::optional<Bits> bits_of(const Element& field);

/// Each is there if it fits the field.
struct Readings {
  std::optional<Number> plain;  ///< Hexadecimal, or not shifted.
  std::optional<Number> odd;
};

Readings read_reset(std::string_view text, Bits bits);
Readings read_value(Number written, Bits bits);

enum class Form : std::uint8_t { unknown, plain, odd };

/// Nothing, where it would be a guess.
std::optional<Number> choose(const Readings& readings, Form form);

/// How many numbers have only the one reading.
struct Proofs {
  std::size_t plain = 0;
  std::size_t odd = 0;
};

struct Evidence {
  Proofs resets;
  Proofs values;

  Evidence& operator+=(const Evidence& other);
};

Evidence evidence_in(const Element& module);
Form form_of(const Proofs& module, const Proofs& family);

}  // namespace pmu::gen::targetdb
