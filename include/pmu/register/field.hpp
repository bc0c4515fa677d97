// A field of a register. Calling it gives it a value.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/register/assignment.hpp>
#include <pmu/register/masks.hpp>
#include <pmu/register/number.hpp>

namespace pmu::detail {

constexpr unsigned marks_of(const describe::field_facts& field) {
  return (has(field, traits::write_only) ? 0 : mark::read_only) |
         (has(field, traits::read_only) ? 0 : mark::write_only) |
         (has(field, traits::system_only) ? mark::system_only : 0) |
         (has(field, traits::write_as_read) ? mark::as_read : 0);
}

constexpr unsigned marks_of(const describe::field_facts& field, std::uint64_t value) {
  const bool idle = (has(field, traits::one_acts) && value == 0) ||
                    (has(field, traits::zero_acts) && value == ones(field.width));
  const bool allowed = field.least <= value && value <= field.most;
  return marks_of(field) | (idle && !has(field, traits::inferred) ? mark::no_effect : 0) |
         (allowed ? 0 : mark::out_of_range);
}

template <class Register, unsigned Row>
struct field_row {
  using target = Register;
  static constexpr describe::field_facts facts =
      describe::unpack_row(Register::Layout::packed.rows[Row], Register::Layout::packed.names,
                           Register::Layout::block::limits);
  static constexpr unsigned lsb = facts.lsb;
  static constexpr std::uint64_t largest = ones(facts.width);
  static constexpr std::uint64_t mask = largest << lsb;

  static constexpr bool has_sign = has(facts, traits::twos_complement);
  static constexpr std::uint64_t highest = has_sign ? largest / 2 : largest;
  static constexpr std::uint64_t below_zero = has_sign ? highest + 1 : 0;

  using wide = register_word<Register>;
  /// Never narrower than 32 bits, so that it prints as a number and does not promote to `int`.
  using number = conditional<has_sign, signed_word<facts.width>, word<facts.width <= 32 ? 32 : 64>>;

  static constexpr unsigned by_number =
      has(facts, traits::named_values_only) ? mark::needs_a_name : 0;

  /// Whether a writeConstraint may rule out a number that fits. A flag's other value is harmless.
  static constexpr bool constrained = (by_number != 0 || facts.least > 0 || facts.most < largest) &&
                                      !has(facts, traits::one_acts | traits::zero_acts);

  template <std::uint64_t Value>
  using fixed_at =
      assignment<Register, mask, (Value << lsb), facts.needs, marks_of(facts, Value) | by_number>;

  template <unsigned Marks>
  using varying = assignment<Register, mask, 0, facts.needs, marks_of(facts) | Marks>;

  using fields = varying<0>;

  static constexpr unsigned spare = (8 * sizeof(wide)) - facts.width;

  template <class Word>
  PMU_INLINE static constexpr number from(Word bits) {
    if constexpr (has_sign) {
      const wide at_top = static_cast<wide>(bits) << (spare - lsb);
      return static_cast<number>(static_cast<signed_word<unsigned{8 * sizeof(wide)}>>(at_top) >>
                                 spare);
    } else {
      return static_cast<number>((static_cast<wide>(bits) >> lsb) & wide{largest});
    }
  }

  template <class Integer>
  using allowed = number_range<facts.least, (facts.most < highest ? facts.most : highest),
                               (facts.least > 0 || facts.most < highest ? 0 : below_zero), Integer>;

  /// A number that is `allowed`, in its place.
  template <class Integer>
  PMU_INLINE static constexpr wide placed(Integer given) {
    return (static_cast<wide>(given) & (has_sign ? wide{largest} : ~wide{0})) << lsb;
  }
};

template <class Row, class Number>
inline constexpr bool needs_no_wrapper = always_fits<Number, Row::highest, Row::below_zero>;

/// A number that `needs_no_wrapper`. It can be compared, but stored only if no value of its type
/// breaks a rule. `Named` is whether each of them has a name.
template <class Row, bool Named, class Integer>
PMU_INLINE constexpr auto bare(Integer number) {
  constexpr bool allowed =
      (Named || Row::by_number == 0) && Row::facts.least == 0 &&
      (is_signed<Integer> ? Row::highest : highest_of<Integer>) <= Row::facts.most;
  constexpr bool idle =
      is_same<Integer, bool> &&
      ((marks_of(Row::facts, 0) | marks_of(Row::facts, 1)) & mark::no_effect) != 0;
  return typename Row::template varying<mark::varies | (allowed ? 0 : mark::may_be_forbidden) |
                                        (idle ? mark::may_do_nothing : 0)>{{Row::placed(number)}};
}

template <class Row, class Number>
inline constexpr fault argument_fault =
    needs_no_wrapper<Row, Number> ? fault::none : number_fault<Number>(Row::highest);
template <class Row, class Integer>
inline constexpr fault argument_fault<Row, unchecked_t<Integer>> = fault::none;
template <class Row, std::uint64_t Magnitude>
inline constexpr fault argument_fault<Row, negative_t<Magnitude>> =
    fault_if(Magnitude > Row::below_zero, fault::value_too_wide);

}  // namespace pmu::detail

namespace pmu::describe {

/// It has no named member, so that an enumerated value may be called anything.
template <class Register, unsigned Row>
struct field {
  template <class Number>
  [[nodiscard]] PMU_STATIC_CALL([[maybe_unused]] Number number) {
    using row = detail::field_row<Register, Row>;
    using kind = detail::number_kind;
    namespace mark = detail::mark;
    using refusal = detail::refusal<detail::argument_fault<row, Number>>;

    if constexpr (!detail::accepted<detail::naming<refusal, typename row::fields>>) {
      return typename row::fields{};
    } else if constexpr (detail::kind_of_number<Number> == kind::constant) {
      return typename row::template fixed_at<Number::value>{};
    } else if constexpr (detail::kind_of_number<Number> == kind::truncated ||
                         detail::is_unchecked<Number>) {
      using wide = typename row::wide;
      constexpr bool unsafe = row::constrained && !detail::is_unchecked<Number>;
      return typename row::template varying<mark::varies | (unsafe ? mark::may_be_forbidden : 0)>{
          {(static_cast<wide>(number.value) & wide{row::largest}) << row::lsb}};
    } else if constexpr (detail::kind_of_number<Number> == kind::checked) {
      using fields = typename row::template varying<mark::varies | mark::checked | row::by_number>;
      return detail::checked_assignment<fields, row, decltype(number.value)>{{}, number.value};
    } else if constexpr (detail::is_integer<Number>) {
      return detail::bare<row, false>(number);
    } else {
      return typename row::template fixed_at<(0 - Number::magnitude) & row::largest>{};
    }
  }
};

/// Where the element numbered `Index` stands in an array of `Count` that is numbered from `First`.
template <unsigned Index, unsigned First, unsigned Count>
inline constexpr unsigned position =
    detail::accepted<detail::refusal<(Index - First < Count) ? detail::fault::none
                                                             : detail::fault::no_such_element>>
        ? Index - First
        : 0;

}  // namespace pmu::describe

namespace pmu::detail {

template <class Register, unsigned Row>
field_row<Register, Row> find_row(describe::field<Register, Row>);

template <class Field>
using row_of = decltype(find_row(Field{}));

template <const auto& Field>
using row = decltype(find_row(Field));

template <const auto& Field>
constexpr std::uint64_t put(std::uint64_t number = 1) {
  return (number & row<Field>::largest) << row<Field>::lsb;
}

template <const auto& Field>
constexpr auto get(std::uint64_t bits) {
  return row<Field>::from(bits);
}

/// What can be read has `fields`, the assignment that names its bits, and `from(bits)`.
template <class What, class = void>
struct reader {};
template <class Field>
struct reader<Field, void_t<row_of<Field>>> : row_of<Field> {};

template <class What>
using fields_in = typename reader<What>::fields;

template <class T, class = void>
inline constexpr bool is_readable = false;
template <class T>
inline constexpr bool is_readable<T, void_t<fields_in<T>>> = true;

template <class... What>
using readable_refusal = refusal<fault_if(!(is_readable<What> && ...), fault::not_readable_thing)>;

template <class T, class = void>
inline constexpr bool is_register = false;
template <class T>
inline constexpr bool is_register<T, void_t<typename T::Layout>> = true;

}  // namespace pmu::detail
