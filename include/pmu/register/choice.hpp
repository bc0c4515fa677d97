// Elements of arrays that are chosen at run time, as in `dma::ch_at(channel).cfg.enable(1_c)`.
//
// The choice stands for the array's first element, so all of that one's rules apply. It carries the
// position along, which moves the register's address or shifts the field's bits.
#pragma once

#include <cstddef>
#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/register/field.hpp>

namespace pmu {

namespace detail {

/// The alignment at which GCC keeps a small struct in registers even at -Og.
template <std::size_t Size>
inline constexpr std::size_t as_one = Size <= 4   ? 4
                                      : Size <= 8 ? 8
                                                  : 2 * sizeof(void*);

enum class array_of { nothing, clusters, registers, fields };

struct no_choice {
  static constexpr array_of kind = array_of::nothing;
  static constexpr bool checked = false;
  static constexpr std::uint64_t strides = 0;
};

/// A position in one array, within those that `Outer` chose. `Stride` is in bytes, or for fields in
/// bits.
template <class Outer, array_of Kind, unsigned Count, std::uint64_t Stride, bool Checked>
struct alignas(as_one<(__is_empty(Outer) ? 0 : sizeof(Outer)) + sizeof(unsigned)>) position_in
    : Outer {
  using outer = Outer;
  static constexpr array_of kind = Kind;
  static constexpr unsigned count = Count;
  static constexpr std::uint64_t stride = Stride;
  static constexpr auto shift = static_cast<unsigned>(Kind == array_of::fields ? Stride : 0);
  static constexpr bool checked_here = Checked;
  static constexpr bool checked = Checked || Outer::checked;
  /// It tells `ch<0>.slot_at(i)` from `ch_at(c).slot_at(i)`, whose first elements are the same.
  static constexpr std::uint64_t strides = Outer::strides + (Kind == array_of::fields ? 0 : Stride);

  unsigned position;
};

/// A generated type lists its members again in `At`, as a union in which each holds the choice.
template <class Chosen>
struct no_members {
  union {
    Chosen Choice;
  };
};
template <class Choice, class What>
typename What::template At<Choice> find_members(int);
template <class Choice, class What>
no_members<Choice> find_members(...);

/// An assignment, in the element that was chosen.
template <class Chosen, class Part>
struct alignas(as_one<(__is_empty(Part) ? 0 : sizeof(Part)) + sizeof(Chosen)>) chosen_part : Part {
  static constexpr std::uint64_t strides = Chosen::strides;
  static constexpr unsigned marks = Part::marks | mark::chosen |
                                    (Chosen::checked ? mark::checked_index : 0) |
                                    (Chosen::kind == array_of::fields ? mark::shifted : 0);
  Chosen Choice;
};

/// A cluster, a register, a field or an inner array, in the element that was chosen.
template <class Chosen, class What>
struct run_time_choice : decltype(find_members<Chosen, What>(0)) {
  template <class Given>
  [[nodiscard]] PMU_INLINE_TAGS auto operator()(Given given) const {
    if constexpr (is_readable<What>) {
      return chosen_part<Chosen, decltype(What{}(given))>{What{}(given), this->Choice};
    } else {
      return What::within(this->Choice, given);
    }
  }
};

template <class T>
inline constexpr bool is_choice = false;
template <class Choice, class What>
inline constexpr bool is_choice<run_time_choice<Choice, What>> = true;
template <class Choice, class Part>
inline constexpr bool is_choice<chosen_part<Choice, Part>> = true;

template <class Choice, class What>
struct reader<run_time_choice<Choice, What>, void_t<fields_in<What>>> : reader<What> {
  using fields = chosen_part<Choice, fields_in<What>>;
};

template <class Choice>
PMU_INLINE constexpr bool in_range([[maybe_unused]] const Choice& choice) {
  if constexpr (!Choice::checked) {
    return true;
  } else if constexpr (!Choice::outer::checked) {
    return choice.position < Choice::count;
  } else {
    return in_range<typename Choice::outer>(choice) &&
           (!Choice::checked_here || choice.position < Choice::count);
  }
}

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

template <class Bus, class Choice>
PMU_INLINE_TAGS constexpr auto moved(Bus bus, [[maybe_unused]] const Choice& choice) {
  if constexpr (Choice::kind == array_of::nothing) {
    return bus;
  } else if constexpr (Choice::kind == array_of::fields) {
    return moved<Bus, typename Choice::outer>(bus, choice);
  } else {
    return moved<Bus, typename Choice::outer>(bus, choice)
        .template element<Choice::stride>(choice.position);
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

template <class Element>
inline constexpr array_of array_kind = is_register<Element>   ? array_of::registers
                                       : is_readable<Element> ? array_of::fields
                                                              : array_of::clusters;

}  // namespace detail

namespace describe {

/// A member of `At`.
template <class Choice, class Member, class Plain = detail::remove_cvref<Member>>
using at = detail::conditional<detail::is_assignment<Plain>, detail::chosen_part<Choice, Plain>,
                               detail::run_time_choice<Choice, Plain>>;

/// `name_at`, for `Count` elements that are numbered from `First`, of which `Element` is the first.
template <class Element, unsigned First, unsigned Count, std::uint64_t Stride>
struct chooser {
  template <class Index>
  [[nodiscard]] PMU_STATIC_CALL(Index index) {
    return within(detail::no_choice{}, index);
  }

  template <class Outer, class Index>
  PMU_INLINE_TAGS static constexpr auto within(Outer outer, [[maybe_unused]] Index index) {
    using namespace detail;
    using chosen =
        run_time_choice<position_in<Outer, array_kind<Element>, Count, Stride, is_integer<Index>>,
                        Element>;
    if constexpr (is_unchecked<Index>) {
      return chosen{{{{outer, static_cast<unsigned>(index.value) - First}}}};
    } else if constexpr (kind_of_number<Index> == number_kind::constant) {
      constexpr unsigned number =
          Index::value <= ~0U ? static_cast<unsigned>(Index::value) : First + Count;
      return chosen{{{{outer, position<number, First, Count>}}}};
    } else if constexpr (!accepted<refusal<fault_if(!is_integer<Index>, fault::not_an_index)>>) {
      return chosen{{{{outer, 0}}}};
    } else if constexpr (sizeof(Index) <= sizeof(unsigned)) {
      return chosen{{{{outer, static_cast<unsigned>(index) - First}}}};
    } else {
      const bool good = number_range<First, First + Count - 1, 0, Index>::has(index);
      return chosen{{{{outer, good ? static_cast<unsigned>(index) - First : Count}}}};
    }
  }
};

}  // namespace describe
}  // namespace pmu
