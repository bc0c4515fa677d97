// The named values of a field. Each stands wherever `field(value)` may.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/register/assignment.hpp>
#include <pmu/register/field.hpp>

namespace pmu::describe {

enum class usage { read_write, read, write };

/// It has the members of an assignment without deriving from one, so that the thousands in a
/// vendor's header cost the compiler little until they are used. `Value` is a member of the field's
/// enum, or else a number.
template <class Register, unsigned Row, auto Value, usage Usage = usage::read_write,
          std::uint64_t DontCare = 0>
struct enumerator {
  using target = Register;
  using row = detail::field_row<Register, Row>;
  static constexpr auto number = static_cast<std::uint64_t>(Value);
  static constexpr std::uint64_t named = row::mask;
  static constexpr std::uint64_t fixed = number << row::lsb;
  static constexpr std::uint64_t ignored = (DontCare << row::lsb) & named;
  static constexpr std::uint64_t needs = row::facts.needs;
  static constexpr unsigned marks = detail::marks_of(row::facts, number) |
                                    (Usage == usage::read ? detail::mark::read_usage : 0) |
                                    (Usage == usage::write ? detail::mark::write_usage : 0);

  struct no_enum {};
  using enum_type = detail::conditional<__is_enum(decltype(Value)), decltype(Value), no_enum>;

  /// For a `case` label, or a parameter of the enum's type.
  PMU_INLINE constexpr operator enum_type() const { return static_cast<enum_type>(Value); }
};

/// Every value but those `Listed`.
template <class Register, unsigned Row, class... Listed>
struct other_values : enumerator<Register, Row, 0> {
  static constexpr unsigned marks = detail::mark::other_values;

  PMU_INLINE static constexpr bool holds([[maybe_unused]] std::uint64_t bits) {
    return (((bits & Listed::named & ~Listed::ignored) != Listed::fixed) && ...);
  }
};

using detail::operator|;

}  // namespace pmu::describe

namespace pmu {

/// The number behind a named value, as for a `case` label. Don't-care bits are 0.
template <class Register, unsigned Row, auto Value, describe::usage Usage, std::uint64_t DontCare>
PMU_INLINE constexpr auto number_of(describe::enumerator<Register, Row, Value, Usage, DontCare>) {
  using named = describe::enumerator<Register, Row, Value, Usage, DontCare>;
  return named::row::from(named::fixed);
}

}  // namespace pmu
