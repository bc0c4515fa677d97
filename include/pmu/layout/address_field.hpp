// A field that holds the bits of an address in their own places.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/bus/buffer_address.hpp>
#include <pmu/layout/detail/refusal.hpp>
#include <pmu/register/field.hpp>

namespace pmu::detail {

template <class T>
inline constexpr bool is_pointer = false;
template <class T>
inline constexpr bool is_pointer<T*> = true;

template <class Register, unsigned Row>
struct address_row : field_row<Register, Row> {
  using wide = register_word<Register>;
  using number = wide;
  static constexpr std::uint64_t highest = address_row::mask;

  template <class Word>
  PMU_INLINE static constexpr wide from(Word bits) {
    return static_cast<wide>(bits) & wide{highest};
  }

  /// One test finds an address that is misaligned, too high or negative.
  template <class Given>
  struct allowed {
    PMU_INLINE static constexpr bool has(Given given) {
      if constexpr (is_pointer<Given>) {
        return (address_of(given) & ~highest) == 0;
      } else {
        return (static_cast<std::uint64_t>(given) & ~(highest & highest_of<Given>)) == 0;
      }
    }
  };

  template <class Given>
  PMU_INLINE static constexpr wide placed(Given given) {
    if constexpr (is_pointer<Given>) {
      return static_cast<wide>(address_of(given));
    } else {
      return static_cast<wide>(given);
    }
  }
};

constexpr layout_fault address_fault(std::uint64_t address, unsigned lsb, std::uint64_t mask) {
  return first_of(fault_if((address & ones(lsb)) != 0, layout_fault::misaligned),
                  fault_if(address > mask, layout_fault::beyond_range));
}

}  // namespace pmu::detail

namespace pmu::describe {

/// It takes and gives an address, which is not shifted. A pointer is checked like `pmu::checked`.
template <class Register, unsigned Row>
struct address_field : field<Register, Row> {
  template <class Given>
  [[nodiscard]] PMU_STATIC_CALL([[maybe_unused]] Given given) {
    using namespace detail;
    using row = address_row<Register, Row>;
    using checked_fields = typename row::template varying<mark::varies | mark::checked>;

    if constexpr (kind_of_number<Given> == number_kind::constant) {
      using refused = layout_refusal<address_fault(Given::value, row::lsb, row::mask)>;
      if constexpr (accepted<naming<refused, typename row::fields>>) {
        return typename row::template fixed_at<(Given::value >> row::lsb)>{};
      } else {
        return typename row::fields{};
      }
    } else if constexpr (is_pointer<Given>) {
      return checked_assignment<checked_fields, row, Given>{{}, given};
    } else if constexpr (kind_of_number<Given> == number_kind::checked) {
      return checked_assignment<checked_fields, row, decltype(given.value)>{{}, given.value};
    } else if constexpr (kind_of_number<Given> == number_kind::truncated || is_unchecked<Given>) {
      return typename row::template varying<mark::varies>{{row::from(given.value)}};
    } else if constexpr (row::lsb == 0) {
      return field<Register, Row>::operator()(given);
    } else {
      require<naming<refusal<fault_if(sizeof(Given) != 0, fault::plain_number)>,
                     typename row::fields>>();
      return typename row::fields{};
    }
  }
};

/// A better match than the overload for any field, so that a read gives the address.
template <class Register, unsigned Row>
detail::address_row<Register, Row> find_row(address_field<Register, Row>);

}  // namespace pmu::describe
