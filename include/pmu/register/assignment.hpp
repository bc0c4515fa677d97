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
inline constexpr unsigned inexact = 1U << 6;
inline constexpr unsigned out_of_range = 1U << 7;
inline constexpr unsigned needs_a_name = 1U << 8;
inline constexpr unsigned as_read = 1U << 9;
inline constexpr unsigned read_usage = 1U << 10;
inline constexpr unsigned write_usage = 1U << 11;
inline constexpr unsigned other_values = 1U << 12;
inline constexpr unsigned chosen = 1U << 13;         ///< It is in an element chosen at run time,
inline constexpr unsigned checked_index = 1U << 14;  ///< which may not exist.
inline constexpr unsigned shifted = 1U << 15;  ///< `named` and `fixed` are the first element's.
inline constexpr unsigned may_be_forbidden = 1U << 16;
inline constexpr unsigned may_do_nothing = 1U << 17;
inline constexpr unsigned negated = 1U << 18;       ///< Always beside `other_values`.
inline constexpr unsigned unlike_reset = 1U << 19;  ///< A reset value that not all alike have.
}  // namespace mark

template <class Part, unsigned AnyOf>
inline constexpr bool has_mark = (Part::marks & AnyOf) != 0;

/// The integer in which a register's bits are worked out. It does not promote to `int`.
template <class Register>
using register_word = word<Register::Layout::bits <= 32 ? 32 : 64>;

/// It has `operator!`, which only an operand leads to. In `detail`, every `!` would try it.
namespace conditions {

// Never more than one word, which GCC keeps in a register even at -Og.
template <class Register, bool Varies>
struct run_time_part {};

template <class Register>
struct run_time_part<Register, true> {
  register_word<Register> number;  ///< In place and masked.
};

}  // namespace conditions

/// An order among assignments.
// NOLINTBEGIN(misc-redundant-expression): A may be B.
template <class A, class B>
inline constexpr bool precedes =
    A::named != B::named   ? A::named < B::named
    : A::fixed != B::fixed ? A::fixed < B::fixed
                           : (A::marks & mark::varies) < (B::marks & mark::varies);
// NOLINTEND(misc-redundant-expression)

/// The bits `Named` of a register get the value `Fixed | varying(...)`. It is empty when all is
/// constant. A comparison skips the bits `Ignored`.
template <class Register, std::uint64_t Named, std::uint64_t Fixed, std::uint64_t Needs,
          unsigned Marks, std::uint64_t Ignored = 0>
struct assignment : conditions::run_time_part<Register, (Marks & (mark::varies | mark::checked)) ==
                                                            mark::varies> {
  using target = Register;
  static constexpr std::uint64_t named = Named;
  static constexpr std::uint64_t fixed = Fixed;
  static constexpr std::uint64_t needs = Needs;
  static constexpr unsigned marks = Marks;
  static constexpr std::uint64_t ignored = Ignored;

  /// For the sentence of `b ? f(1_c) : f(0_c)`, which needs a conversion in just one direction.
  template <class Other, class = decltype(Other::marks), enable_if<precedes<Other, assignment>> = 0>
  constexpr operator Other() const {
    require<refusal<fault_if(sizeof(Other) != 0, fault::conditional_part)>>();
    return {};
  }
};

/// Keeps a number as it was given, until `Rule::allowed` has seen it.
template <class Assignment, class Rule, class Integer>
struct checked_assignment : Assignment {
  using rule = Rule;
  Integer number;
};

template <class Part>
PMU_INLINE_TAGS constexpr bool fits([[maybe_unused]] Part part) {
  if constexpr ((Part::marks & mark::checked) != 0) {
    return Part::rule::template allowed<decltype(part.number)>::has(part.number);
  } else {
    return true;
  }
}

/// The run-time bits of an assignment that `fits`.
template <class Part>
PMU_INLINE_TAGS constexpr register_word<typename Part::target> varying([[maybe_unused]] Part part) {
  if constexpr ((Part::marks & mark::checked) != 0) {
    return Part::rule::placed(part.number);
  } else if constexpr ((Part::marks & mark::varies) != 0) {
    return part.number;
  } else {
    return 0;
  }
}

/// The bits that a part names whatever is chosen at run time.
template <class Part>
inline constexpr std::uint64_t always_named = (Part::marks & mark::shifted) != 0 ? 0 : Part::named;

template <class... Parts>
inline constexpr std::uint64_t always_named_by = (always_named<Parts> | ...);

/// How the register's address moves at run time.
template <class Part, class = void>
inline constexpr std::uint64_t strides_of = 0;
template <class Part>
inline constexpr std::uint64_t strides_of<Part, void_t<decltype(Part::strides)>> = Part::strides;

template <class T, class = void>
inline constexpr bool is_assignment = false;
template <class T>
inline constexpr bool is_assignment<T, void_t<typename T::target, decltype(T::marks)>> = true;

template <class First, class... Rest>
constexpr fault conflict_among() {
  constexpr bool one_register = ((is_same<typename First::target, typename Rest::target> &&
                                  strides_of<First> == strides_of<Rest>) &&
                                 ...);
  constexpr int one_by_one = (__builtin_popcountll(always_named<First>) + ... +  //
                              __builtin_popcountll(always_named<Rest>));
  constexpr int together = __builtin_popcountll((always_named<First> | ... | always_named<Rest>));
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

struct mark_fault {
  unsigned mark;
  fault cause;
};

/// In the order in which they are reported.
inline constexpr mark_fault store_faults[] = {
    {mark::negated, fault::negated},
    {mark::read_only, fault::read_only_field},
    {mark::as_read, fault::write_as_read},
    {mark::other_values, fault::other_values},
    {mark::read_usage, fault::value_for_reading},
    {mark::needs_a_name, fault::named_values_only},
    {mark::out_of_range, fault::out_of_range},
    {mark::may_be_forbidden, fault::may_be_forbidden},
    {mark::may_do_nothing, fault::may_do_nothing},
    {mark::no_effect, fault::no_effect},
};

constexpr fault store_fault(unsigned marks) {
  for (const mark_fault& listed : store_faults) {
    if ((marks & listed.mark) != 0) {
      return listed.cause;
    }
  }
  return fault::none;
}

template <class Left, class Right>
constexpr fault join_fault() {
  constexpr unsigned marks = Left::marks | Right::marks;
  return first_of(fault_if((marks & mark::checked) != 0, fault::checked_outside_write),
                  fault_if((marks & mark::negated) != 0, fault::negated),
                  fault_if((marks & mark::other_values) != 0, fault::other_values),
                  fault_if((marks & mark::chosen) != 0, fault::choice_outside_access),
                  conflict_among<Left, Right>());
}

/// Joins assignments to one register, so that a set-up can be named and stays checked.
template <class Left, class Right, enable_if<is_assignment<Left> && is_assignment<Right>> = 0>
[[nodiscard]] PMU_INLINE_TAGS constexpr auto operator|([[maybe_unused]] Left left,
                                                       [[maybe_unused]] Right right) {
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
