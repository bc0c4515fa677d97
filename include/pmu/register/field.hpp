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
  return marks_of(field) | (idle ? mark::no_effect : 0) | (allowed ? 0 : mark::out_of_range);
}

template <class Register, unsigned Row>
struct field_row {
  using target = Register;
  static constexpr describe::field_facts facts = Register::Layout::fields[Row];
  static constexpr unsigned lsb = facts.lsb;
  static constexpr std::uint64_t largest = ones(facts.width);
  static constexpr std::uint64_t mask = largest << lsb;

  /// Never narrower than 32 bits, so that it prints as a number and does not promote to `int`.
  using number = word<facts.width <= 32 ? 32 : 64>;

  static constexpr unsigned by_number =
      has(facts, traits::named_values_only) ? mark::needs_a_name : 0;
  static constexpr bool ranged = facts.least > 0 || facts.most < largest;

  template <std::uint64_t Value>
  using fixed_at =
      assignment<Register, mask, (Value << lsb), facts.needs, marks_of(facts, Value) | by_number>;

  template <unsigned Marks>
  using varying = assignment<Register, mask, 0, facts.needs, marks_of(facts) | Marks>;

  PMU_INLINE static constexpr number from(std::uint64_t bits) {
    return static_cast<number>((bits >> lsb) & largest);
  }
};

}  // namespace pmu::detail

namespace pmu::describe {

/// It has no named member, so that an enumerated value may be called anything.
template <class Register, unsigned Row>
struct field {
  template <class Number>
  PMU_INLINE constexpr auto operator()([[maybe_unused]] Number number) const {
    using row = detail::field_row<Register, Row>;
    using kind = detail::number_kind;
    namespace mark = detail::mark;
    using refusal = detail::refusal<detail::number_fault<Number>(row::largest)>;

    if constexpr (!detail::accepted<detail::naming<refusal, typename row::template varying<0>>>) {
      return typename row::template varying<0>{};
    } else if constexpr (detail::kind_of_number<Number> == kind::constant) {
      return typename row::template fixed_at<Number::value>{};
    } else if constexpr (detail::kind_of_number<Number> == kind::truncated) {
      return typename row::template varying<mark::varies>{
          {(static_cast<std::uint64_t>(number.value) & row::largest) << row::lsb}};
    } else if constexpr (row::ranged) {
      // A number outside the range is turned into -1, which fits no field.
      const auto wide = static_cast<std::uint64_t>(number.value);
      const bool allowed = wide - row::facts.least <= row::facts.most - row::facts.least;
      return typename row::template varying<mark::varies | mark::checked | mark::was_signed>{
          {allowed ? wide : ~std::uint64_t{0}}};
    } else {
      constexpr unsigned sign = detail::is_signed<decltype(number.value)> ? mark::was_signed : 0;
      return typename row::template varying<mark::varies | mark::checked | sign | row::by_number>{
          {static_cast<std::uint64_t>(number.value)}};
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
using row = row_of<remove_cvref<decltype(Field)>>;

template <const auto& Field>
constexpr std::uint64_t put(std::uint64_t number = 1) {
  return (number & row<Field>::largest) << row<Field>::lsb;
}

template <const auto& Field>
constexpr auto get(std::uint64_t bits) {
  return row<Field>::from(bits);
}

template <class T, class = void>
inline constexpr fault field_fault = fault::not_readable_thing;
template <class T>
inline constexpr fault field_fault<T, void_t<row_of<T>>> = fault::none;

template <class T, class = void>
inline constexpr bool is_register = false;
template <class T>
inline constexpr bool is_register<T, void_t<typename T::Layout>> = true;

}  // namespace pmu::detail
