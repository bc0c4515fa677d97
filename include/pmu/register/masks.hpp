// What a register's field table means for the register as a whole.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/register/layout.hpp>

namespace pmu::detail {

using traits = describe::field_traits;

template <unsigned Bits>
using word =
    std::conditional_t<Bits <= 16, std::conditional_t<Bits <= 8, std::uint8_t, std::uint16_t>,
                       std::conditional_t<Bits <= 32, std::uint32_t, std::uint64_t>>;

constexpr std::uint64_t ones(unsigned count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

constexpr std::uint64_t mask_of(const describe::field_facts& field) {
  return ones(field.width) << field.lsb;
}

constexpr bool is_readable(const describe::field_facts& field) {
  return (field.traits & traits::read_only) != 0;
}

constexpr bool is_writable(const describe::field_facts& field) {
  return (field.traits & traits::write_only) != 0;
}

struct register_masks {
  std::uint64_t readable = 0;
  std::uint64_t writable = 0;
  std::uint64_t acting = 0;  ///< A write sets, clears or toggles.
  std::uint64_t per_element = 0;
  std::uint64_t unnamed = 0;  ///< What a write puts where it names no field.
  std::uint64_t kept = 0;     ///< What a modify copies from the value that it read.
};

template <class Layout>
constexpr register_masks find_masks() {
  register_masks found;
  std::uint64_t idle_at_one = 0;
  for (const describe::field_facts& field : Layout::fields) {
    const std::uint64_t mask = mask_of(field);
    found.readable |= is_readable(field) ? mask : 0;
    found.writable |= is_writable(field) ? mask : 0;
    found.acting |= (field.traits & (traits::one_acts | traits::zero_acts)) != 0 ? mask : 0;
    found.per_element |= (field.traits & traits::per_element) != 0 ? mask : 0;
    idle_at_one |= (field.traits & traits::zero_acts) != 0 ? mask : 0;
  }
  const std::uint64_t read_only = found.readable & ~found.writable;
  const std::uint64_t write_only = found.writable & ~found.readable;
  const std::uint64_t reset = Layout::reset.bits & Layout::reset.known;
  found.unnamed = (reset & ~read_only & ~found.acting) | idle_at_one;
  // A write-only field reads as anything, and writing back a flag that was read would clear it.
  found.kept = ~(write_only | found.acting);
  return found;
}

template <class Layout>
inline constexpr register_masks masks = find_masks<Layout>();

}  // namespace pmu::detail
