// The store of a `write`, `modify` or `toggle` whose bits or place only run time knows.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/base/status.hpp>
#include <pmu/register/bus_traits.hpp>
#include <pmu/register/choice.hpp>
#include <pmu/register/detail/checked_bus.hpp>
#include <pmu/register/enumerated.hpp>

namespace pmu::detail {

enum class effect { write, modify, toggle };

/// What a refused change returns, so that code which takes its status adds no error of its own.
struct refused_status {
  constexpr operator status() const { return status::ok; }
};

/// Every bit that a part may name.
template <class Part>
constexpr std::uint64_t span_of() {
  std::uint64_t span = Part::named;
  if constexpr ((Part::marks & mark::shifted) != 0) {
    using choice = decltype(Part::Choice);
    for (unsigned i = 1; i < choice::count; ++i) {
      span |= Part::named << (i * choice::stride);
    }
  }
  return span;
}

template <class... Parts>
inline constexpr std::uint64_t span_of_all = (span_of<Parts>() | ...);
template <class... Parts>
inline constexpr bool may_overlap =
    (__builtin_popcountll(span_of<Parts>()) + ...) != __builtin_popcountll(span_of_all<Parts...>);

template <class Part>
PMU_INLINE_TAGS constexpr auto named_by(Part part) {
  return register_word<typename Part::target>{Part::named} << shift_of(part);
}

template <class... Parts>
PMU_INLINE constexpr bool overlap(Parts... parts) {
  decltype((named_by(parts) | ...)) seen = 0;
  return (((seen & named_by(parts)) != 0 || (seen |= named_by(parts), false)) || ...);
}

/// Zero if two choices lead to one register.
template <class A, class B>
PMU_INLINE constexpr unsigned position_mismatch([[maybe_unused]] const A& a,
                                                [[maybe_unused]] const B& b) {
  if constexpr (A::strides == 0) {
    return 0;
  } else if constexpr (A::kind == array_of::fields) {
    return position_mismatch<typename A::outer, B>(a, b);
  } else if constexpr (B::kind == array_of::fields) {
    return position_mismatch<A, typename B::outer>(a, b);
  } else {
    return (a.position ^ b.position) |
           position_mismatch<typename A::outer, typename B::outer>(a, b);
  }
}

template <class Part>
inline constexpr bool is_shifted = has_mark<Part, mark::shifted>;
template <class Part>
inline constexpr bool is_run_time = has_mark<Part, mark::shifted | mark::varies>;

/// Whatever its register, which is checked once for all parts.
template <class Part>
PMU_INLINE constexpr bool field_exists([[maybe_unused]] Part part) {
  if constexpr (is_shifted<Part>) {
    return !decltype(part.Choice)::checked_here ||
           part.Choice.position < decltype(part.Choice)::count;
  } else {
    return true;
  }
}

/// The bits of a part that `is_run_time`.
template <class Part>
PMU_INLINE_TAGS constexpr register_word<typename Part::target> run_time_bits(
    [[maybe_unused]] Part part) {
  using wide = register_word<typename Part::target>;
  if constexpr (is_shifted<Part>) {
    return (wide{Part::fixed} | (has_mark<Part, mark::varies> ? varying(part) : 0))
           << (part.Choice.position * decltype(part.Choice)::shift);
  } else if constexpr (has_mark<Part, mark::checked>) {
    return Part::rule::placed(part.number);
  } else if constexpr (has_mark<Part, mark::varies>) {
    return part.number;
  } else {
    return 0;
  }
}

/// The accesses, on the bus that leads to the register. At -O0 a function puts even its constants
/// on the stack, so they are members, and `?:` leaves out the calls that would give 0.
template <effect Effect, class Bus, class... Parts>
struct plain_change {
  using layout = typename merged<Parts...>::target::Layout;
  using word = bus_word<Bus, layout>;
  using wide = decltype(word{} | 0U);

  static constexpr std::uint64_t replaced = always_named_by<Parts...>;
  static constexpr std::uint64_t kept = Effect == effect::write ? 0 : masks<layout>.kept;
  /// These need no mask, unless the bus is the user's own, which may be a fake.
  static constexpr std::uint64_t zeros =
      write_only_reads_as_zero<typename layout::block> && is_own_bus<Bus>
          ? masks<layout>.writable & ~masks<layout>.readable
          : 0;
  /// Nor does a field that becomes all ones.
  static constexpr std::uint64_t set =
      ((Parts::fixed == always_named<Parts> ? Parts::fixed : 0) | ...);

  static constexpr auto given = static_cast<wide>(((is_shifted<Parts> ? 0 : Parts::fixed) | ...));
  static constexpr auto keep =
      static_cast<wide>((Effect == effect::toggle ? kept : (kept & ~replaced) | set) | zeros);
  static constexpr auto fill = static_cast<wide>(masks<layout>.unnamed & ~kept & ~replaced);
  static constexpr bool shifts = (is_shifted<Parts> || ...);
  static constexpr bool fills_chosen = shifts && (fill & span_of_all<Parts...>) != 0;

  template <class There>
  PMU_INLINE_TAGS static void apply(There bus, [[maybe_unused]] Parts... parts) {
#define PMU_DETAIL_GIVEN \
  static_cast<wide>((given | ... | (is_run_time<Parts> ? run_time_bits(parts) : 0)))
#define PMU_DETAIL_NOT_CHOSEN \
  static_cast<wide>(~(wide{0} | ... | (is_shifted<Parts> ? named_by(parts) : 0)))
    if constexpr (Effect == effect::write) {
      bus.template store<layout>(static_cast<word>(
          (fills_chosen ? fill & PMU_DETAIL_NOT_CHOSEN : fill) | PMU_DETAIL_GIVEN));
    } else {
      const wide old = (static_cast<wide>(bus.template load<layout>()) & keep) | fill;
      bus.template store<layout>(
          static_cast<word>(Effect == effect::toggle
                                ? old ^ PMU_DETAIL_GIVEN
                                : (shifts ? old & PMU_DETAIL_NOT_CHOSEN : old) | PMU_DETAIL_GIVEN));
    }
#undef PMU_DETAIL_NOT_CHOSEN
#undef PMU_DETAIL_GIVEN
  }
};

/// The same after the checks of run time, and in the register that was chosen.
template <effect Effect, class Bus, class First, class... Rest>
struct checked_change {
  using plain = plain_change<Effect, Bus, First, Rest...>;
  using all = merged<First, Rest...>;

  template <class Usable>
  PMU_INLINE_TAGS static auto apply(Usable bus, First first, Rest... rest) {
    if constexpr (has_mark<all, mark::checked_index> && sizeof...(Rest) == 0) {
#ifdef __clang__  // With the hint it moves even a one-instruction refusal out of line.
      if (!in_range(first.Choice)) {
#else
      if (PMU_UNLIKELY(!in_range(first.Choice))) {
#endif
        return status::no_such_element;
      }
    } else if constexpr (has_mark<all, mark::checked_index>) {
      if (PMU_UNLIKELY(!(exists(first) && ... && field_exists(rest)))) {
        return status::no_such_element;
      }
      if constexpr (strides_of<First> != 0) {
        if (PMU_UNLIKELY((position_mismatch(first.Choice, rest.Choice) | ...) != 0)) {
          return status::different_elements;
        }
      }
      if constexpr (may_overlap<First, Rest...>) {
        if (PMU_UNLIKELY(overlap(first, rest...))) {
          return status::named_twice;
        }
      }
    }
    if constexpr (has_mark<all, mark::checked>) {
      if (PMU_UNLIKELY(!(fits(first) && ... && fits(rest)))) {
        return status::value_does_not_fit;
      }
    }
    if constexpr (moves_bus<First>) {
      plain::apply(bus_for<typename plain::layout>(bus, first), first, rest...);
    } else {
      plain::apply(bus, first, rest...);
    }
    if constexpr (has_mark < all, mark::checked | mark::checked_index >) {
      return status::ok;
    }
  }
};

template <effect Effect, class Bus, class... Parts>
using change =
    conditional<has_mark<merged<Parts...>, mark::checked | mark::chosen>,
                checked_change<Effect, Bus, Parts...>, plain_change<Effect, Bus, Parts...>>;

/// A field with every bit set, for `toggle` to invert.
template <class Field>
PMU_INLINE_TAGS constexpr auto inverse_of([[maybe_unused]] Field field) {
  using row = reader<Field>;
  using ones = assignment<typename row::target, row::mask, row::mask, row::facts.needs,
                          marks_of(row::facts)>;
  if constexpr (is_choice<Field>) {
    return chosen_part<decltype(field.Choice), ones>{{}, field.Choice};
  } else {
    return ones{};
  }
}

template <class Field>
using inverted = decltype(inverse_of(declval<Field>()));

template <class Field, class = void>
inline constexpr bool can_toggle = false;
template <class Field>
inline constexpr bool can_toggle<Field, void_t<decltype(reader<Field>::facts)>> =
    (masks<typename reader<Field>::target::Layout>.kept & reader<Field>::mask) != 0 &&
    takes_any_value<Field>;

template <class... Fields>
constexpr auto refuse_toggle() {
  if constexpr (sizeof...(Fields) > 0 && (can_toggle<Fields> && ...)) {
    return merge_refusal<fields_in<Fields>...>{};
  } else {
    return refusal<fault::cannot_toggle>{};
  }
}

template <class... Fields>
using toggle_refusal = decltype(refuse_toggle<Fields...>());

}  // namespace pmu::detail
