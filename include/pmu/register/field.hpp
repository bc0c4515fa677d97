// A field of a register. Calling it gives it a value.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/detail/inline.hpp>
#include <pmu/register/assignment.hpp>
#include <pmu/register/masks.hpp>
#include <pmu/register/number.hpp>

namespace pmu::detail {

constexpr unsigned marks_of(const describe::field_facts& field) {
  return (is_writable(field) ? 0 : mark::read_only) | (is_readable(field) ? 0 : mark::write_only) |
         ((field.traits & traits::system_only) != 0 ? mark::system_only : 0);
}

constexpr unsigned marks_of(const describe::field_facts& field, std::uint64_t value) {
  const bool idle = ((field.traits & traits::one_acts) != 0 && value == 0) ||
                    ((field.traits & traits::zero_acts) != 0 && value == ones(field.width));
  return marks_of(field) | (idle ? mark::no_effect : 0);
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

  template <std::uint64_t Value>
  using fixed_at =
      assignment<Register, mask, (Value & largest) << lsb, facts.needs, marks_of(facts, Value)>;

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

    if constexpr (!detail::accepted<detail::refusal<detail::number_fault<Number>(row::largest)>>) {
      return typename row::template varying<0>{};
    } else if constexpr (detail::kind_of_number<Number> == kind::constant) {
      return typename row::template fixed_at<Number::value>{};
    } else if constexpr (detail::kind_of_number<Number> == kind::truncated) {
      return typename row::template varying<mark::varies>{
          {(static_cast<std::uint64_t>(number.value) & row::largest) << row::lsb}};
    } else {
      constexpr unsigned sign = std::is_signed_v<decltype(number.value)> ? mark::was_signed : 0;
      return typename row::template varying<mark::varies | mark::checked | sign>{
          {static_cast<std::uint64_t>(number.value)}};
    }
  }
};

/// A named value of a field. It stands wherever `field(value)` may.
template <class Register, unsigned Row, std::uint64_t Value>
using enumerator = typename detail::field_row<Register, Row>::template fixed_at<Value>;

}  // namespace pmu::describe

namespace pmu::detail {

template <class Register, unsigned Row>
field_row<Register, Row> find_row(describe::field<Register, Row>);

template <class Field>
using row_of = decltype(find_row(Field{}));

template <const auto& Field>
using row = row_of<std::remove_reference_t<decltype(Field)>>;

template <class T, class = void>
inline constexpr fault field_fault = fault::not_readable_thing;
template <class T>
inline constexpr fault field_fault<T, std::void_t<row_of<T>>> = fault::none;

template <class T, class = void>
inline constexpr bool is_register = false;
template <class T>
inline constexpr bool is_register<T, std::void_t<typename T::Layout>> = true;

}  // namespace pmu::detail
