// A field with named values, and the enum that holds one of them at run time.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/register/choice.hpp>
#include <pmu/register/enumerator.hpp>

namespace pmu {
namespace detail {

/// What follows from a field's named values. It lists them only if one is more than a plain number.
template <class Row, class... Listed>
struct named_values : Row {
  static constexpr bool inexact = ((Listed::ignored != 0) || ...);
  /// Of those in the enum.
  static constexpr unsigned marks = ((inexact ? mark::inexact : 0) | ... |
                                     (__is_enum(typename Listed::enum_type)
                                          ? Listed::marks & (mark::read_usage | mark::write_usage)
                                          : 0));

  template <class Integer>
  struct allowed {
    PMU_INLINE static constexpr bool has(Integer given) {
      return Row::template allowed<Integer>::has(given) &&
             (((Listed::marks & mark::read_usage) == 0 && is<Listed>(Row::placed(given))) || ...);
    }
  };

  /// The field's bits, with 0 in those that its named value does not care about.
  PMU_INLINE static constexpr auto exact(typename Row::wide bits) {
    if constexpr (inexact) {
      static_cast<void>(((__is_enum(typename Listed::enum_type) && is<Listed>(bits) &&
                          (bits = Listed::fixed, true)) ||
                         ...));
    }
    return (bits >> Row::lsb) & typename Row::wide{Row::largest};
  }

 private:
  template <class Named>
  PMU_INLINE static constexpr bool is(typename Row::wide bits) {
    return (bits & Named::named & ~Named::ignored) == Named::fixed;
  }
};

template <class Row, class... Listed>
named_values<Row, remove_cvref<Listed>...> find_values(describe::list<Listed...>);
template <class Field>
using values_of = decltype(find_values<row_of<Field>>(typename Field::Listed{}));

template <class T, class = void>
inline constexpr bool is_enumerated = false;
template <class T>
inline constexpr bool is_enumerated<T, void_t<typename T::Enum>> = true;

/// The first number that has no name ends this, so a wide field costs no more.
template <class Field>
constexpr bool names_all_up_to(std::uint64_t last) {
  for (std::uint64_t number = 0; values_of<Field>::template allowed<std::uint64_t>::has(number);
       ++number) {
    if (number == last) {
      return true;
    }
  }
  return false;
}

template <class Field>
constexpr bool allows_every_number() {
  using row = row_of<Field>;
  if constexpr (row::constrained && row::by_number != 0 && is_enumerated<Field>) {
    return names_all_up_to<Field>(row::largest);
  } else {
    return !row::constrained;
  }
}

/// Whether every number that fits the field may be written to it.
template <class Field>
inline constexpr bool takes_any_value = allows_every_number<Field>();
template <class Choice, class Field>
inline constexpr bool takes_any_value<run_time_choice<Choice, Field>> = takes_any_value<Field>;

template <class T, class Enum, class = void>
inline constexpr bool is_value_of = false;
template <class T, class Enum>
inline constexpr bool is_value_of<T, Enum, void_t<typename T::enum_type>> =
    is_same<typename T::enum_type, Enum>;

template <class Register, unsigned Row, class Other, unsigned OtherRow, auto Value,
          describe::usage Usage, std::uint64_t DontCare>
describe::enumerator<Register, Row, Value, Usage, DontCare> move_value(
    describe::enumerator<Other, OtherRow, Value, Usage, DontCare>);

template <class Field>
struct enum_field {};

template <class Field>
struct reader<enum_field<Field>, void> {
  using fields = fields_in<Field>;

  template <class Word>
  PMU_INLINE static constexpr typename Field::Enum from(Word bits) {
    using values = values_of<Field>;
    return static_cast<typename Field::Enum>(
        values::exact(static_cast<typename values::wide>(bits)));
  }
};

}  // namespace detail

namespace describe {

/// `Self` has the named values as members, and their `Enum`, which an array's elements share.
template <class Self, class Register, unsigned Row>
struct enumerated : field<Register, Row> {
  using Listed = list<>;

  /// Named through the derived type, a value costs GCC a third as much to parse.
  template <auto Value, usage Usage = usage::read_write, std::uint64_t DontCare = 0>
  using Named = enumerator<Register, Row, Value, Usage, DontCare>;

  template <class Given>
  [[nodiscard]] PMU_STATIC_CALL([[maybe_unused]] Given given) {
    using namespace detail;
    using row = field_row<Register, Row>;
    if constexpr (is_same<Given, typename Self::Enum>) {
      return typename row::template varying<mark::varies | values_of<Self>::marks>{
          {static_cast<typename row::wide>(given) << row::lsb}};
    } else if constexpr (is_value_of<Given, typename Self::Enum>) {
      return decltype(move_value<Register, Row>(given)){};
    } else if constexpr (__is_enum(Given) || is_assignment<Given>) {
      require<naming<refusal<fault::foreign_value>, fields_in<Self>>>();
      return typename row::fields{};
    } else if constexpr (kind_of_number<Given> == number_kind::checked && row::by_number != 0) {
      using fields = typename row::template varying<mark::varies | mark::checked>;
      return checked_assignment<fields, values_of<Self>, decltype(given.value)>{{}, given.value};
    } else if constexpr (kind_of_number<Given> == number_kind::truncated && row::by_number != 0 &&
                         takes_any_value<Self>) {
      return field<Register, Row>::operator()(unchecked_t<decltype(given.value)>{given.value});
    } else if constexpr (row::by_number != 0 && needs_no_wrapper<row, Given>) {
      return bare < row, !is_signed<Given> && names_all_up_to<Self>(highest_of<Given>) > (given);
    } else {
      return field<Register, Row>::operator()(given);
    }
  }
};

}  // namespace describe

/// Makes `read` or `[]` give a field as its enum, which a `switch` can cover.
template <class Field>
[[nodiscard]] PMU_INLINE_TAGS constexpr auto as_enum([[maybe_unused]] Field field) {
  using namespace detail;
  if constexpr (accepted<refusal<fault_if(!is_enumerated<Field>, fault::not_enumerated)>>) {
    return enum_field<Field>{};
  } else {
    return field;
  }
}

template <class Choice, class Field>
[[nodiscard]] PMU_INLINE auto as_enum(detail::run_time_choice<Choice, Field> field) {
  return detail::run_time_choice<Choice, decltype(as_enum(Field{}))>{{{field.Choice}}};
}

/// The enum of a field's named values, as in `pmu::enum_of<timer::control.clock>`.
template <const auto& Field>
using enum_of = decltype(detail::reader<decltype(as_enum(Field))>::from(0U));

}  // namespace pmu
