// An object's address as the value of a field. The linker knows it, so a set-up can hold it.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/bus/buffer_address.hpp>
#include <pmu/register/field.hpp>

namespace pmu {
namespace detail {

enum class linking_fault { none, not_a_field, misaligned, too_narrow };

template <linking_fault F>
struct linking_refusal {
  static constexpr bool none = F == linking_fault::none;

  static void explain() {
    // clang-format off
    static_assert(avoids(F, linking_fault::not_a_field), "pointing_at takes a field, as in pmu::pointing_at<table>(reg.field).");
    static_assert(avoids(F, linking_fault::misaligned), "The object's type is not aligned as this field requires.");
    static_assert(avoids(F, linking_fault::too_narrow), "The field cannot hold every address, so give it a number with pmu::checked(x).");
    // clang-format on
  }
};

/// The bits that a field must reach. A recorder gives buffers addresses of 32 bits, and those of
/// AArch64's memory have 48.
#ifdef PMU_DETAIL_TRANSLATES_BUFFERS
inline constexpr unsigned address_bits = 32;
#else
inline constexpr unsigned address_bits = sizeof(void*) == 8 ? 48 : 8 * sizeof(void*);
#endif

template <class Field, class = void>
inline constexpr bool is_field = false;
template <class Field>
inline constexpr bool is_field<Field, void_t<row_of<Field>>> = true;

template <class Field, class Object>
constexpr linking_fault linking_fault_of() {
  if constexpr (is_field<Field>) {
    constexpr describe::field_facts facts = row_of<Field>::facts;
    return first_of(fault_if(facts.lsb + facts.width < address_bits, linking_fault::too_narrow),
                    fault_if(alignof(Object) >> facts.lsb == 0, linking_fault::misaligned));
  } else {
    return linking_fault::not_a_field;
  }
}

/// An assignment that varies, and yet is empty.
template <class Row, auto* Object>
struct linked_assignment {
  using target = typename Row::target;
  static constexpr std::uint64_t named = Row::mask;
  static constexpr std::uint64_t fixed = 0;
  static constexpr std::uint64_t needs = Row::facts.needs;
  static constexpr unsigned marks = marks_of(Row::facts) | mark::varies;
  static constexpr std::uint64_t ignored = 0;

  struct address {
    PMU_INLINE operator register_word<target>() const {
      return static_cast<register_word<target>>(address_of(Object));
    }
  };
  static constexpr address number{};
};

}  // namespace detail

/// Gives a field the bits of `Object`'s address that lie in the field's own places. The bits below
/// the field must be zeros, so the object's type must be aligned.
template <auto& Object, class Field>
[[nodiscard]] PMU_INLINE_TAGS constexpr auto pointing_at([[maybe_unused]] Field field) {
  using namespace detail;
  require<linking_refusal<linking_fault_of<Field, decltype(Object)>()>>();
  if constexpr (is_field<Field>) {
    return linked_assignment<row_of<Field>, &Object>{};
  } else {
    return field;
  }
}

}  // namespace pmu
