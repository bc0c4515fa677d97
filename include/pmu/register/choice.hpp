// What an access does with an element that is chosen at run time. The choices themselves are in
// chooser.hpp, which only a header with arrays in memory includes.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/register/field.hpp>

namespace pmu::detail {

/// The alignment at which GCC keeps a small struct in registers even at -Og.
template <unsigned Size>
inline constexpr unsigned as_one = Size <= 4   ? 4
                                   : Size <= 8 ? 8
                                               : 2 * sizeof(void*);

enum class array_of { nothing, clusters, registers, fields };

template <class Chosen, class Part>
struct chosen_part;
template <class Chosen, class What>
struct run_time_choice;

template <class T>
inline constexpr bool is_choice = false;
template <class Choice, class What>
inline constexpr bool is_choice<run_time_choice<Choice, What>> = true;
template <class Choice, class Part>
inline constexpr bool is_choice<chosen_part<Choice, Part>> = true;

template <class What>
PMU_INLINE_TAGS constexpr bool exists([[maybe_unused]] What what) {
  if constexpr (is_choice<What>) {
    return in_range(what.Choice);
  } else {
    return true;
  }
}

/// How far a chosen field lies above the first of its array.
template <class What>
PMU_INLINE_TAGS constexpr unsigned shift_of([[maybe_unused]] What what) {
  if constexpr (is_choice<What>) {
    return what.Choice.position * decltype(what.Choice)::shift;
  } else {
    return 0;
  }
}

/// What a register's bits say about `what`.
template <class What, class Word>
PMU_INLINE_TAGS constexpr auto decoded(What what, Word bits) {
  using wide = register_word<typename fields_in<What>::target>;
  constexpr wide mask = fields_in<What>::named;
  if constexpr (has_mark<fields_in<What>, mark::shifted> && (mask & (mask - 1)) == 0) {
    // A write to the same bit shares this mask. Within the test, GCC would turn it into a shift.
    const wide bit = mask << shift_of(what);
    return reader<What>::from((bits & bit) != 0 ? mask : wide{0});
  } else {
    return reader<What>::from(wide(bits) >> (is_choice<What> ? shift_of(what) : 0));
  }
}

template <class Choice>
constexpr array_of innermost_in_memory() {
  if constexpr (Choice::kind == array_of::fields) {
    return Choice::outer::kind;
  } else {
    return Choice::kind;
  }
}

template <class What, bool = is_choice<What>>
inline constexpr bool moves_bus = false;
template <class What>
inline constexpr bool moves_bus<What, true> =
    innermost_in_memory<decltype(What::Choice)>() != array_of::nothing;

/// The bus on which `Layout`, of the first element, stands for the register of `what`.
template <class Layout, class Bus, class What>
PMU_INLINE_TAGS constexpr auto bus_for(Bus bus, [[maybe_unused]] What what) {
  if constexpr (!moves_bus<What>) {
    return bus;
  } else if constexpr (Layout::element >= 0 &&
                       innermost_in_memory<decltype(what.Choice)>() == array_of::clusters) {
    // A bus takes its last move for the register's own.
    return moved(bus, what.Choice).template element<0>(0);
  } else {
    return moved(bus, what.Choice);
  }
}

}  // namespace pmu::detail
