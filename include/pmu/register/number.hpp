// The ways to give a number: a constant that the compiler checks, and those for run time, which say
// what happens when it does not fit.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/register/refusal.hpp>

namespace pmu {

template <std::uint64_t Value>
struct constant_t {
  static constexpr std::uint64_t value = Value;

  /// For the sentence of `b ? 1_c : 0_c`, which needs a conversion in just one direction.
  template <std::uint64_t Other, detail::enable_if<(Other < Value)> = 0>
  constexpr operator constant_t<Other>() const {
    detail::require<
        detail::refusal<detail::fault_if(Other < Value, detail::fault::conditional_part)>>();
    return {};
  }
};

/// `constant<period>` is to a named constant what `5_c` is to a literal.
template <std::uint64_t Value>
inline constexpr constant_t<Value> constant{};

/// `-5_c` or `-constant<offset>`, for a signed field.
template <std::uint64_t Magnitude>
struct negative_t {
  static constexpr std::uint64_t magnitude = Magnitude;
};

template <std::uint64_t Value>
PMU_INLINE_TAGS constexpr negative_t<Value> operator-(constant_t<Value>) {
  return {};
}

template <class Integer>
struct truncated_t {
  Integer value;
};

template <class Integer>
struct checked_t {
  Integer value;
};

template <class Integer>
struct unchecked_t {
  Integer value;
};

namespace detail {

template <class Number>
inline constexpr bool is_unchecked = false;
template <class Integer>
inline constexpr bool is_unchecked<unchecked_t<Integer>> = true;

template <class T>
using integer_refusal = refusal<is_integer<T> ? fault::none : fault::not_an_integer>;

enum class number_kind { other, constant, truncated, checked };

template <class T>
inline constexpr number_kind kind_of_number = number_kind::other;
template <std::uint64_t Value>
inline constexpr number_kind kind_of_number<constant_t<Value>> = number_kind::constant;
template <class Integer>
inline constexpr number_kind kind_of_number<truncated_t<Integer>> = number_kind::truncated;
template <class Integer>
inline constexpr number_kind kind_of_number<checked_t<Integer>> = number_kind::checked;

/// What the compiler can find wrong with a number that may be at most `largest`.
template <class Number>
constexpr fault number_fault([[maybe_unused]] std::uint64_t largest) {
  if constexpr (kind_of_number<Number> == number_kind::constant) {
    return Number::value > largest ? fault::value_too_wide : fault::none;
  } else {
    return kind_of_number<Number> == number_kind::other ? fault::plain_number : fault::none;
  }
}

template <std::uint64_t Largest, class Integer>
PMU_INLINE constexpr bool fits([[maybe_unused]] Integer value) {
  if constexpr (is_signed<Integer>) {
    return value >= 0 && static_cast<std::uint64_t>(value) <= Largest;
  } else if constexpr (static_cast<Integer>(-1) <= Largest) {
    return true;
  } else {
    return value <= static_cast<Integer>(Largest);
  }
}

template <class Integer>
inline constexpr std::uint64_t highest_of =
    is_signed<Integer> ? ~std::uint64_t{0} >> (65 - (8 * sizeof(Integer)))
                       : static_cast<std::uint64_t>(static_cast<Integer>(-1));

/// Whether every value of a type lies from `-Below` to `Most`. The sign of a character depends on
/// the target, so it never does.
template <class T, std::uint64_t Most, std::uint64_t Below, bool = is_integer<T> && sizeof(T) <= 8>
inline constexpr bool always_fits = false;
template <class T, std::uint64_t Most, std::uint64_t Below>
inline constexpr bool always_fits<T, Most, Below, true> =
    !is_same<T, char> && !is_same<T, wchar_t> && highest_of<T> <= Most &&
    (!is_signed<T> || highest_of<T> < Below);

/// The numbers from `Least - Below` to `Most`, which take one comparison to tell.
template <std::uint64_t Least, std::uint64_t Most, std::uint64_t Below, class Integer>
struct number_range {
  using wide = conditional<sizeof(Integer) <= 4, std::uint32_t, std::uint64_t>;
  static constexpr std::uint64_t top = highest_of<Integer>;
  static constexpr std::uint64_t bottom = is_signed<Integer> ? top + 1 : 0;
  static constexpr auto first = static_cast<wide>(Least - (Below < bottom ? Below : bottom));
  static constexpr auto span = static_cast<wide>((Most < top ? Most : top) - first);

  PMU_INLINE static constexpr bool has(Integer value) {
    return Least <= top && static_cast<wide>(value) - first <= span;
  }
};

template <unsigned Count, class Integer>
PMU_INLINE constexpr bool is_below(Integer index) {
  return Count > 0 && fits<Count - 1>(index);
}

struct parsed_literal {
  std::uint64_t value;
  fault cause;
};

/// A template, so that a file with no literal only parses it.
template <class Character>
constexpr parsed_literal parse_literal(const Character* text) {
  std::uint64_t base = 10;
  if (text[0] == '0' && text[1] != '\0') {
    const int prefix = text[1] | ' ';
    base = prefix == 'x' ? 16 : (prefix == 'b' ? 2 : 8);
    text += base == 8 ? 1 : 2;
  }
  std::uint64_t value = 0;
  for (; *text != '\0'; ++text) {
    if (*text == '\'') {
      continue;
    }
    const auto digit =
        static_cast<std::uint64_t>(*text <= '9' ? *text - '0' : (*text | ' ') - 'a' + 10);
    if (digit >= base || value > (~std::uint64_t{0} - digit) / base) {
      return {0, fault::not_a_number};
    }
    value = value * base + digit;
  }
  return {value, fault::none};
}

template <char... Characters>
struct literal {
  static constexpr char text[] = {Characters..., '\0'};
  static constexpr parsed_literal parsed = parse_literal(text);
};

}  // namespace detail

/// A run-time number whose bits beyond the field are dropped.
template <class Integer>
PMU_INLINE constexpr auto truncated(Integer value) {
  if constexpr (detail::accepted<detail::integer_refusal<Integer>>) {
    return truncated_t<Integer>{value};
  } else {
    return truncated_t<unsigned>{};
  }
}

/// A run-time number that must fit. If it does not, nothing is written and the call says so.
template <class Integer>
PMU_INLINE constexpr auto checked(Integer value) {
  if constexpr (detail::accepted<detail::integer_refusal<Integer>>) {
    return checked_t<Integer>{value};
  } else {
    return checked_t<unsigned>{};
  }
}

/// An index, or a field's number, that the caller knows to be good. The call gives no status.
template <class Integer>
PMU_INLINE constexpr auto unchecked(Integer value) {
  if constexpr (detail::accepted<detail::integer_refusal<Integer>>) {
    return unchecked_t<Integer>{value};
  } else {
    return unchecked_t<unsigned>{};
  }
}

inline namespace literals {

template <char... Characters>
[[gnu::const]] PMU_INLINE constexpr auto operator""_c() {
  using literal = detail::literal<Characters...>;
  detail::require<detail::refusal<literal::parsed.cause>>();
  return constant_t<literal::parsed.value>{};
}

}  // namespace literals
}  // namespace pmu
