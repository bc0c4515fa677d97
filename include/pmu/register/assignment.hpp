// Fields with their values, as `reg.field(1_c)` gives them, and the rules for merging several.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/register/detail/naming.hpp>

namespace pmu::detail {

/// What the compiler remembers about an assignment until it is used: one that names a read-only
/// field is wrong in a write, but right in a comparison.
namespace mark {
inline constexpr unsigned varies = 1U << 0;
inline constexpr unsigned checked = 1U << 1;
inline constexpr unsigned read_only = 1U << 2;
inline constexpr unsigned no_effect = 1U << 3;
inline constexpr unsigned system_only = 1U << 4;
inline constexpr unsigned write_only = 1U << 5;
inline constexpr unsigned was_signed = 1U << 6;
inline constexpr unsigned out_of_range = 1U << 7;
inline constexpr unsigned needs_a_name = 1U << 8;
inline constexpr unsigned as_read = 1U << 9;
inline constexpr unsigned read_usage = 1U << 10;
inline constexpr unsigned write_usage = 1U << 11;
inline constexpr unsigned other_values = 1U << 12;
}  // namespace mark

// Never more than one word, which GCC keeps in a register even at -Og.
template <bool Varies>
struct run_time_part {};

template <>
struct run_time_part<true> {
  std::uint64_t number;  ///< In place and masked, or as it was given if it is `checked`.
};

/// The bits `Named` of a register get the value `Fixed | varying(...)`. It is empty when all is
/// constant. A comparison skips the bits `Ignored`.
template <class Register, std::uint64_t Named, std::uint64_t Fixed, std::uint64_t Needs,
          unsigned Marks, std::uint64_t Ignored = 0>
struct assignment : run_time_part<(Marks & mark::varies) != 0> {
  using target = Register;
  static constexpr std::uint64_t named = Named;
  static constexpr std::uint64_t fixed = Fixed;
  static constexpr std::uint64_t needs = Needs;
  static constexpr unsigned marks = Marks;
  static constexpr std::uint64_t ignored = Ignored;
};

template <class Part>
PMU_INLINE constexpr bool fits([[maybe_unused]] Part part) {
  if constexpr ((Part::marks & mark::checked) != 0) {
    constexpr std::uint64_t of_type =
        ~std::uint64_t{0} >> ((Part::marks & mark::was_signed) != 0 ? 1 : 0);
    return part.number <= ((Part::named >> __builtin_ctzll(Part::named)) & of_type);
  } else {
    return true;
  }
}

/// The run-time bits of an assignment that `fits`.
template <class Part>
PMU_INLINE constexpr std::uint64_t varying([[maybe_unused]] Part part) {
  if constexpr ((Part::marks & mark::checked) != 0) {
    return part.number << __builtin_ctzll(Part::named);
  } else if constexpr ((Part::marks & mark::varies) != 0) {
    return part.number;
  } else {
    return 0;
  }
}

template <class T, class = void>
inline constexpr bool is_assignment = false;
template <class T>
inline constexpr bool is_assignment<T, void_t<typename T::target, decltype(T::marks)>> = true;

template <class First, class... Rest>
constexpr fault conflict_among() {
  constexpr bool one_register = (is_same<typename First::target, typename Rest::target> && ...);
  constexpr int one_by_one = (__builtin_popcountll(First::named) + ... +  //
                              __builtin_popcountll(Rest::named));
  constexpr int together = __builtin_popcountll((First::named | ... | Rest::named));
  return first_of(fault_if(!one_register, fault::two_registers),
                  fault_if(one_by_one != together, fault::named_twice));
}

template <class... Parts>
constexpr fault merge_fault() {
  if constexpr (sizeof...(Parts) > 0 && (is_assignment<Parts> && ...)) {
    return conflict_among<Parts...>();
  } else {
    return fault::not_an_assignment;
  }
}

template <class First, class... Rest>
struct merge {
  using type =
      assignment<typename First::target, (First::named | ... | Rest::named),
                 (First::fixed | ... | Rest::fixed), (First::needs | ... | Rest::needs),
                 (First::marks | ... | Rest::marks), (First::ignored | ... | Rest::ignored)>;
};

template <class... Parts>
using merged = typename merge<Parts...>::type;

template <fault F, class First = void, class... Rest>
constexpr auto refuse_parts() {
  if constexpr (F == fault::none || F == fault::not_an_assignment) {
    return refusal<F>{};
  } else {
    using named = conditional<F == fault::two_registers, First, merged<First, Rest...>>;
    return naming<refusal<F>, named>{};
  }
}

template <fault F, class... Parts>
using parts_refusal = decltype(refuse_parts<F, Parts...>());

template <class... Parts>
using merge_refusal = parts_refusal<merge_fault<Parts...>(), Parts...>;

constexpr fault store_fault(unsigned marks) {
  return first_of(fault_if((marks & mark::read_only) != 0, fault::read_only_field),
                  fault_if((marks & mark::as_read) != 0, fault::write_as_read),
                  fault_if((marks & mark::other_values) != 0, fault::other_values),
                  fault_if((marks & mark::read_usage) != 0, fault::value_for_reading),
                  fault_if((marks & mark::needs_a_name) != 0, fault::named_values_only),
                  fault_if((marks & mark::out_of_range) != 0, fault::out_of_range),
                  fault_if((marks & mark::no_effect) != 0, fault::no_effect));
}

template <class Left, class Right>
constexpr fault join_fault() {
  constexpr unsigned marks = Left::marks | Right::marks;
  return first_of(fault_if((marks & mark::checked) != 0, fault::checked_outside_write),
                  fault_if((marks & mark::other_values) != 0, fault::other_values),
                  conflict_among<Left, Right>());
}

/// Joins assignments to one register, so that a set-up can be named and stays checked.
template <class Left, class Right, enable_if<is_assignment<Left> && is_assignment<Right>> = 0>
PMU_INLINE constexpr auto operator|([[maybe_unused]] Left left, [[maybe_unused]] Right right) {
  using both = merged<Left, Right>;
  if constexpr (!accepted<parts_refusal<join_fault<Left, Right>(), Left, Right>>) {
    return left;
  } else if constexpr ((both::marks & mark::varies) != 0) {
    return both{{varying(left) | varying(right)}};
  } else {
    return both{};
  }
}

}  // namespace pmu::detail
