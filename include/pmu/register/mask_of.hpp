// The mask of a field, for code that works on raw bits.
#pragma once

#include <pmu/base/detail/compiler.hpp>
#include <pmu/register/detail/reading.hpp>

namespace pmu {

/// The bits of a field, in their place in its register.
template <class Field>
[[nodiscard]] PMU_INLINE_TAGS constexpr auto mask_of([[maybe_unused]] Field field) {
  using namespace detail;
  if constexpr (is_readable<Field>) {
    using fields = fields_in<Field>;
    require<
        either<refusal<fault_if(fields::named == 0, fault::not_a_field)>, sure_refusal<fields>>>();
    return register_word<typename fields::target>{fields::named} << shift_of(field);
  } else {
    require<refusal<fault_if(!is_readable<Field>, fault::not_a_field)>>();
    return refused_number{};
  }
}

}  // namespace pmu
