// `!condition`, for `matches` and `wait_until`.
#pragma once

#include <pmu/base/detail/compiler.hpp>
#include <pmu/register/choice.hpp>

namespace pmu {
namespace detail {

/// It holds unless all its fields have their values.
template <class Part>
struct negation : Part {
  using plain = Part;
  static constexpr unsigned marks = Part::marks | mark::negated | mark::other_values;
};

template <class Part>
inline constexpr bool is_choice<negation<Part>> = is_choice<Part>;

namespace conditions {

template <class Part, enable_if<is_assignment<Part>> = 0>
[[nodiscard]] PMU_INLINE_TAGS constexpr negation<Part> operator!(Part part) {
  return {part};
}

/// A field alone is no condition.
template <class Field, class Fields = fields_in<Field>>
constexpr Fields operator!(Field) {
  require<refusal<fault_if(is_readable<Field>, fault::not_an_assignment)>>();
  return {};
}

}  // namespace conditions
}  // namespace detail

namespace describe {
using detail::conditions::operator!;
}  // namespace describe
}  // namespace pmu
