// Elements of arrays that are chosen at run time, as in `dma::ch_at(channel).cfg.enable(1_c)`.
//
// The choice stands for the array's first element, so all of that one's rules apply. It carries the
// position along, which moves the register's address or shifts the field's bits.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/register/choice.hpp>
#include <pmu/register/field.hpp>

namespace pmu {
namespace detail {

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
    if constexpr (is_register<What>) {
      return What{}(given);
    } else if constexpr (is_readable<What>) {
      return chosen_part<Chosen, decltype(What{}(given))>{What{}(given), this->Choice};
    } else {
      return What::within(this->Choice, given);
    }
  }
};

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

template <class Element>
inline constexpr array_of array_kind = is_register<Element>   ? array_of::registers
                                       : is_readable<Element> ? array_of::fields
                                                              : array_of::clusters;

template <class Choice, class Member>
struct chosen_member {
  using plain = remove_cvref<Member>;
  using type =
      conditional<is_assignment<plain>, chosen_part<Choice, plain>, run_time_choice<Choice, plain>>;
};

}  // namespace detail

namespace describe {

/// A member of `At`.
template <class Choice, class Member>
using at = typename detail::chosen_member<Choice, Member>::type;

/// `name_at`, for `Count` elements that are numbered from `First`. `Element` lies lowest, and has
/// the highest number if they are numbered `Downwards`.
template <class Element, unsigned First, unsigned Count, std::uint64_t Stride,
          bool Downwards = false>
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
#define PMU_DETAIL_POSITION(number)                              \
  (Downwards ? First + Count - 1 - static_cast<unsigned>(number) \
             : static_cast<unsigned>(number) - First)
    if constexpr (is_unchecked<Index>) {
      return chosen{{{{outer, PMU_DETAIL_POSITION(index.value)}}}};
    } else if constexpr (kind_of_number<Index> == number_kind::constant) {
      constexpr unsigned number =
          Index::value <= ~0U ? static_cast<unsigned>(Index::value) : First + Count;
      return chosen{{{{outer, PMU_DETAIL_POSITION((First + position<number, First, Count>))}}}};
    } else if constexpr (!accepted<refusal<fault_if(!is_integer<Index>, fault::not_an_index)>>) {
      return chosen{{{{outer, 0}}}};
    } else if constexpr (sizeof(Index) <= sizeof(unsigned)) {
      return chosen{{{{outer, PMU_DETAIL_POSITION(index)}}}};
    } else {
      const bool good = number_range<First, First + Count - 1, 0, Index>::has(index);
      return chosen{{{{outer, good ? PMU_DETAIL_POSITION(index) : Count}}}};
    }
#undef PMU_DETAIL_POSITION
  }
};

}  // namespace describe
}  // namespace pmu
