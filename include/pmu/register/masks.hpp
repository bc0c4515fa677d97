// What a register's field table means for the register as a whole.
#pragma once

#include <cstdint>

#include <pmu/base/detail/type_traits.hpp>
#include <pmu/register/layout.hpp>

namespace pmu::detail {

using traits = describe::field_traits;

template <unsigned Bits>
using word = conditional<Bits <= 16, conditional<Bits <= 8, std::uint8_t, std::uint16_t>,
                         conditional<Bits <= 32, std::uint32_t, std::uint64_t>>;

template <unsigned Bits>
using signed_word = conditional<Bits <= 32, std::int32_t, std::int64_t>;

constexpr std::uint64_t ones(unsigned count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

constexpr std::uint64_t mask_of(const describe::field_facts& field) {
  return ones(field.width) << field.lsb;
}

constexpr bool has(const describe::field_facts& field, unsigned any_of_traits) {
  return (field.traits & any_of_traits) != 0;
}

constexpr std::uint64_t mask_if(const describe::field_facts& field, unsigned any_of_traits) {
  return has(field, any_of_traits) ? mask_of(field) : 0;
}

/// An SVD does not say what a write-only field reads as, but an architecture may.
template <class Block>
inline constexpr bool write_only_reads_as_zero = false;

struct register_masks {
  std::uint64_t readable = 0;
  std::uint64_t writable = 0;
  std::uint64_t acting = 0;   ///< A write sets, clears or toggles.
  std::uint64_t unnamed = 0;  ///< What a write puts where it names no field.
  std::uint64_t kept = 0;     ///< What a modify copies from the value that it read.
  std::uint64_t per_element = 0;
  std::uint64_t any_write_acts = 0;
  std::uint64_t read_acts = 0;
  std::uint64_t write_as_read = 0;
  std::uint64_t inferred = 0;

  /// Whether the register holds nothing that can be written but flags.
  [[nodiscard]] constexpr bool only_acts() const {
    return writable != 0 && writable == (acting & ~inferred);
  }
};

template <class Layout>
constexpr register_masks find_masks() {
  register_masks found;
  std::uint64_t idle_at_one = 0;
  std::uint64_t reads_back = 0;
  std::uint64_t acts_at_one = 0;  // Even where a vendor calls the flag read-only.
  for (const describe::field_facts& field : Layout::fields) {
    found.readable |= mask_if(field, traits::read_only);
    found.writable |= mask_if(field, traits::write_only);
    found.acting |= mask_if(field, traits::one_acts | traits::zero_acts);
    found.per_element |= mask_if(field, traits::per_element);
    found.any_write_acts |= mask_if(field, traits::any_write_acts | traits::write_once);
    found.read_acts |= mask_if(field, traits::read_acts);
    found.write_as_read |= mask_if(field, traits::write_as_read);
    found.inferred |= mask_if(field, traits::inferred);
    idle_at_one |= mask_if(field, traits::zero_acts);
    acts_at_one |= mask_if(field, traits::one_acts);
    reads_back |= has(field, traits::read_only) ? mask_if(field, traits::write_only) : 0;
  }
  found.any_write_acts &= found.writable;
  found.write_as_read &= found.writable;
  found.acting &= found.writable;
  idle_at_one &= found.writable;
  const std::uint64_t read_only = found.readable & ~found.writable;
  const std::uint64_t write_only = found.writable & ~reads_back;
  const std::uint64_t reset = Layout::reset.bits & Layout::reset.known;
  found.unnamed = (reset & ~read_only & ~found.acting) | idle_at_one;
  // A write-only field reads as anything, or as a read-only field in the same bits. Writing back a
  // flag that was read would clear it.
  found.kept = ~(write_only | found.acting | acts_at_one);
  return found;
}

template <class Layout>
inline constexpr register_masks masks = find_masks<Layout>();

}  // namespace pmu::detail
