// The little of <type_traits> that the lower layers need: Zephyr's default library lacks it.
#pragma once

namespace pmu::detail {

template <class A, class B>
inline constexpr bool is_same = false;
template <class T>
inline constexpr bool is_same<T, T> = true;

template <bool Condition>
struct choice {
  template <class Then, class Else>
  using type = Else;
};
template <>
struct choice<true> {
  template <class Then, class Else>
  using type = Then;
  using enabled = int;
};

template <bool Condition, class Then, class Else>
using conditional = typename choice<Condition>::template type<Then, Else>;
template <bool Condition>
using enable_if = typename choice<Condition>::enabled;
template <class...>
using void_t = void;

template <class T>
T&& declval();
template <class T>
T by_value(const T&);
template <class T>
using remove_cvref = decltype(by_value(declval<T>()));

template <class T, class = void>
inline constexpr bool is_integer = false;
template <class T>
inline constexpr bool is_integer<T, void_t<decltype(T{} % 2)>> = !__is_enum(T) && !__is_class(T);
template <class Integer>
// NOLINTNEXTLINE(modernize-use-bool-literals): the type is not always bool.
inline constexpr bool is_signed = static_cast<Integer>(-1) < Integer{1};

}  // namespace pmu::detail
