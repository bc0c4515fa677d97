// Fields with their values, as `reg.field(1_c)` gives them, and the rules for merging several.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/detail/inline.hpp>
#include <pmu/register/refusal.hpp>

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
}  // namespace mark

template <unsigned Marks>
struct run_time_part {
  static constexpr std::uint64_t varying = 0;
  static constexpr bool fits = true;
};

template <>
struct run_time_part<mark::varies> {
  std::uint64_t varying;
  static constexpr bool fits = true;
};

template <>
struct run_time_part<mark::varies | mark::checked> {
  std::uint64_t varying;
  bool fits;
};

/// The bits `Named` of a register get the value `Fixed | varying`. It is empty when all is
/// constant.
template <class Register, std::uint64_t Named, std::uint64_t Fixed, std::uint64_t Needs,
          unsigned Marks>
struct assignment : run_time_part<Marks&(mark::varies | mark::checked)> {
  using target = Register;
  static constexpr std::uint64_t named = Named;
  static constexpr std::uint64_t fixed = Fixed;
  static constexpr std::uint64_t needs = Needs;
  static constexpr unsigned marks = Marks;
};

template <class T, class = void>
inline constexpr bool is_assignment = false;
template <class T>
inline constexpr bool is_assignment<T, std::void_t<typename T::target, decltype(T::marks)>> = true;

template <class First, class... Rest>
constexpr fault conflict_among() {
  if (!(std::is_same_v<typename First::target, typename Rest::target> && ...)) {
    return fault::two_registers;
  }
  constexpr int one_by_one = (__builtin_popcountll(First::named) + ... +  //
                              __builtin_popcountll(Rest::named));
  constexpr int together = __builtin_popcountll((First::named | ... | Rest::named));
  return one_by_one == together ? fault::none : fault::named_twice;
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
  using type = assignment<typename First::target, (First::named | ... | Rest::named),
                          (First::fixed | ... | Rest::fixed), (First::needs | ... | Rest::needs),
                          (First::marks | ... | Rest::marks)>;
};

template <class... Parts>
using merged = typename merge<Parts...>::type;

constexpr fault store_fault(unsigned marks) {
  if ((marks & mark::read_only) != 0) {
    return fault::read_only_field;
  }
  return (marks & mark::no_effect) != 0 ? fault::no_effect : fault::none;
}

/// Joins assignments to one register, so that a set-up can be named and stays checked.
template <class Left, class Right,
          std::enable_if_t<is_assignment<Left> && is_assignment<Right>, int> = 0>
PMU_INLINE constexpr auto operator|([[maybe_unused]] Left left, [[maybe_unused]] Right right) {
  using both = merged<Left, Right>;
  if constexpr (!refusal<conflict_among<Left, Right>()>::none) {
    return left;
  } else if constexpr ((both::marks & mark::checked) != 0) {
    return both{{left.varying | right.varying, left.fits && right.fits}};
  } else if constexpr ((both::marks & mark::varies) != 0) {
    return both{{left.varying | right.varying}};
  } else {
    return both{};
  }
}

}  // namespace pmu::detail
