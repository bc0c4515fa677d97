// The store of a `write`, `modify` or `toggle` whose bits or place only run time knows.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/base/status.hpp>
#include <pmu/register/bus_traits.hpp>
#include <pmu/register/choice.hpp>

namespace pmu::detail {

enum class effect { write, modify, toggle };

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
inline constexpr bool may_overlap = (__builtin_popcountll(span_of<Parts>()) + ...) !=
                                    __builtin_popcountll((span_of<Parts>() | ...));

template <class Part>
PMU_INLINE constexpr auto named_by(Part part) {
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
inline constexpr bool is_shifted = (Part::marks & mark::shifted) != 0;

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

/// The bits of a part that are not constant.
template <class Part>
PMU_INLINE constexpr auto run_time_bits(Part part) {
  if constexpr (is_shifted<Part>) {
    return (register_word<typename Part::target>{Part::fixed} | varying(part)) << shift_of(part);
  } else {
    return varying(part);
  }
}

template <effect Effect, class Bus, class First, class... Rest>
PMU_INLINE auto change(const Bus& bus, First first, Rest... rest) {
  constexpr unsigned marks = (First::marks | ... | Rest::marks);
  if constexpr ((marks & mark::checked_index) != 0) {
    if (PMU_UNLIKELY(!(exists(first) && ... && field_exists(rest)))) {
      return status::no_such_element;
    }
    if constexpr (strides_of<First> != 0 && sizeof...(Rest) > 0) {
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
  if constexpr ((marks & mark::checked) != 0) {
    if (PMU_UNLIKELY(!(fits(first) && ... && fits(rest)))) {
      return status::value_does_not_fit;
    }
  }

  using layout = typename First::target::Layout;
  using wide = decltype(bus_word<Bus, layout>{} | 0U);
  constexpr std::uint64_t named = (always_named<First> | ... | always_named<Rest>);
  constexpr std::uint64_t kept = Effect == effect::write ? 0 : masks<layout>.kept;
  constexpr auto keep = static_cast<wide>(Effect == effect::toggle ? kept : kept & ~named);
  constexpr auto fill = static_cast<wide>(masks<layout>.unnamed & ~kept & ~named);
  constexpr auto fixed = static_cast<wide>(
      ((is_shifted<First> ? 0 : First::fixed) | ... | (is_shifted<Rest> ? 0 : Rest::fixed)));
  constexpr std::uint64_t span = (span_of<First>() | ... | span_of<Rest>());

  wide bits = fill;
  if constexpr (Effect != effect::write) {
    bits |= static_cast<wide>(bus_for<layout>(bus, first).template load<layout>()) & keep;
  }
  if constexpr (Effect == effect::toggle) {
    bits ^= static_cast<wide>(((fixed | run_time_bits(first)) | ... | run_time_bits(rest)));
  } else {
    if constexpr (((keep | fill) & span) != 0) {
      bits &= static_cast<wide>(~((is_shifted<First> ? named_by(first) : 0) | ... |
                                  (is_shifted<Rest> ? named_by(rest) : 0)));
    }
    bits |= static_cast<wide>(((fixed | run_time_bits(first)) | ... | run_time_bits(rest)));
  }
  bus_for<layout>(bus, first).template store<layout>(static_cast<bus_word<Bus, layout>>(bits));

  if constexpr ((marks & (mark::checked | mark::checked_index)) != 0) {
    return status::ok;
  }
}

/// A field with every bit set, for `toggle` to invert.
template <class Field>
PMU_INLINE constexpr auto inverse_of([[maybe_unused]] Field field) {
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
    reader<Field>::facts.least == 0 && reader<Field>::facts.most >= reader<Field>::largest &&
    (reader<Field>::by_number == 0 || reader<Field>::largest == 1);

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
