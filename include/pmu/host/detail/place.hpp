// Which storage an access reaches, and what the description says of the register there.
#pragma once

#include <cstdint>
#include <iterator>

#include <pmu/register/masks.hpp>

namespace pmu::host::detail {

/// A layout's facts, for code that is not a template.
struct register_facts {
  const describe::field_facts* first;
  const describe::field_facts* last;
  std::uint64_t reset;
  std::uint64_t unknown;  ///< The bits that an array's elements reset differently.

  [[nodiscard]] const describe::field_facts* begin() const { return first; }
  [[nodiscard]] const describe::field_facts* end() const { return last; }

  [[nodiscard]] std::uint64_t bits_with(unsigned any_of_traits) const {
    std::uint64_t bits = 0;
    for (const describe::field_facts& field : *this) {
      bits |= pmu::detail::mask_if(field, any_of_traits);
    }
    return bits;
  }
};

template <class Layout>
inline constexpr register_facts facts_of{
    std::begin(Layout::fields), std::end(Layout::fields),
    (Layout::reset.bits & Layout::reset.known),
    Layout::element >= 0 ? Layout::no_default & ~Layout::reset.known : 0};

/// Only its address matters. It is not constant, so that no linker merges two of them.
template <class Tag>
inline char space_of = 0;

/// The other address spaces are blocks, on a bus that has no base.
struct memory_space;
struct system_space;

struct place {
  const void* space = nullptr;
  std::uint64_t byte = 0;
  const register_facts* facts = nullptr;

  /// Whether it was reached through `recorder::attach`.
  [[nodiscard]] bool attached() const { return space == &space_of<memory_space>; }
};

/// Each encoding gets eight bytes.
inline place system_place(std::uint64_t encoding, const register_facts* facts) {
  return {&space_of<system_space>, encoding * 8, facts};
}

}  // namespace pmu::host::detail
