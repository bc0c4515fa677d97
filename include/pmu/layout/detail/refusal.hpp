// The ways to misuse a layout or an address field. Those that a register has too are refused there.
#pragma once

#include <pmu/register/refusal.hpp>

namespace pmu::detail {

enum class layout_fault {
  none,
  misaligned,
  beyond_range,
  constant,
  foreign_word,
  pointer_width,
  pointee_alignment,
  beside_pointer,
};

template <layout_fault F>
struct layout_refusal {
  static constexpr bool none = F == layout_fault::none;

  static void explain() {
    // clang-format off
    static_assert(avoids(F, layout_fault::misaligned), "The address is not aligned as its field requires.");
    static_assert(avoids(F, layout_fault::beyond_range), "The address is too high for its field.");
    static_assert(avoids(F, layout_fault::constant), "The layout is const, so nothing can be stored in it.");
    static_assert(avoids(F, layout_fault::foreign_word), "The field is not in this layout.");
    static_assert(avoids(F, layout_fault::pointer_width), "The linker can fill only a word as wide as a pointer, so give this pointer to write.");
    static_assert(avoids(F, layout_fault::pointee_alignment), "The pointer's type is not aligned as its field requires, so align the type or give the pointer to write.");
    static_assert(avoids(F, layout_fault::beside_pointer), "The linker can add only constant bits below the address of a layout or a table, so give this pointer to write.");
    // clang-format on
  }
};

// A constructor has no status to return, so it can check a number only while it is compiled.
// Neither of these has a body: the compiler names the one that is reached.

void value_does_not_fit_its_field();

#if __has_cpp_attribute(gnu::error)
[[gnu::error(
    "Only a constant layout can be built from a checked value, so use write, which returns a status.")]]
#endif
void checked_outside_a_constant();

}  // namespace pmu::detail
