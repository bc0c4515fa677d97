// What a register's field table means for the register as a whole.
#pragma once

#include <cstdint>

#include <pmu/base/detail/type_traits.hpp>
#include <pmu/register/layout.hpp>

namespace pmu::detail {

using traits = describe::field_traits;

template <unsigned Bits>
struct word_of {
  using type = conditional<Bits <= 16, conditional<Bits <= 8, std::uint8_t, std::uint16_t>,
                           conditional<Bits <= 32, std::uint32_t, std::uint64_t>>;
};

template <unsigned Bits>
using word = typename word_of<Bits>::type;

template <unsigned Bits>
using signed_word = conditional<Bits <= 32, std::int32_t, std::int64_t>;

constexpr std::uint64_t ones(unsigned count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

constexpr std::uint64_t mask_of(const describe::field_facts& field) {
  return ones(field.width) << field.lsb;
}

/// For a constant that every file works out: it compiles ten times faster than `row<field>::mask`.
template <class Layout>
constexpr std::uint64_t mask_in(typename Layout::Field field) {
  return describe::mask_of_row(Layout::packed.rows[static_cast<unsigned>(field)]);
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

/// A template, so that a file which needs no masks only parses it.
template <class Row>
constexpr register_masks find_masks(const Row* rows, unsigned count, std::uint64_t reset) {
  register_masks found;
  std::uint64_t idle_at_one = 0;
  std::uint64_t reads_back = 0;
  std::uint64_t plain = 0;
  constexpr Row mattering = ones(describe::in_row::name - describe::in_row::traits) &
                            ~(traits::system_only | traits::aarch64_only);
  std::uint64_t acts_at_one = 0;  // Even where a vendor calls the flag read-only.
  for (unsigned at = 0; at < count; ++at) {
    const Row mask = describe::mask_of_row(rows[at]);
    const Row is = rows[at] >> describe::in_row::traits;
    if ((is & mattering) == traits::read_write) {  // A shortcut, which saves compile time.
      plain |= mask;
      continue;
    }
    found.readable |= (is & traits::read_only) != 0 ? mask : 0;
    found.writable |= (is & traits::write_only) != 0 ? mask : 0;
    found.per_element |= (is & traits::per_element) != 0 ? mask : 0;
    found.any_write_acts |= (is & (traits::any_write_acts | traits::write_once)) != 0 ? mask : 0;
    found.read_acts |= (is & traits::read_acts) != 0 ? mask : 0;
    found.write_as_read |= (is & traits::write_as_read) != 0 ? mask : 0;
    found.inferred |= (is & traits::inferred) != 0 ? mask : 0;
    idle_at_one |= (is & traits::zero_acts) != 0 ? mask : 0;
    acts_at_one |= (is & traits::one_acts) != 0 ? mask : 0;
    reads_back |= (is & traits::read_write) == traits::read_write ? mask : 0;
  }
  found.readable |= plain;
  found.writable |= plain;
  reads_back |= plain;
  found.acting = idle_at_one | acts_at_one;
  found.any_write_acts &= found.writable;
  found.write_as_read &= found.writable;
  found.acting &= found.writable;
  idle_at_one &= found.writable;
  const std::uint64_t read_only = found.readable & ~found.writable;
  const std::uint64_t write_only = found.writable & ~reads_back;
  found.unnamed = (reset & ~read_only & ~found.acting) | idle_at_one;
  // A write-only field reads as anything, or as a read-only field in the same bits. Writing back a
  // flag that was read would clear it.
  found.kept = ~(write_only | found.acting | acts_at_one);
  return found;
}

template <class Layout>
inline constexpr register_masks masks =
    find_masks(Layout::packed.rows, Layout::count, Layout::packed.reset& Layout::packed.known);

}  // namespace pmu::detail
