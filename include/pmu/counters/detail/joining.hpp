// The wrong ways to join filters or counters, for the CPU's PMU and the GIC's. Each goes on with
// one of its operands, so that the sentence is the only error.
#pragma once

#include <pmu/base/detail/compiler.hpp>
#include <pmu/counters/arguments.hpp>
#include <pmu/register/refusal.hpp>

namespace pmu {
namespace detail {

enum class joining_fault { logical_operator, comma };

template <joining_fault F>
struct joining_refusal {
  static constexpr bool none = false;

  static void explain() {
    // clang-format off
    static_assert(avoids(F, joining_fault::logical_operator), "A filter is a set, so use &, | and ~ in place of &&, || and !.");
    static_assert(avoids(F, joining_fault::comma), "Join counters with |, not with a comma.");
    // clang-format on
  }
};

/// They depend on `T`, so that they fail only where they are used.
template <class T>
inline constexpr joining_fault logical_fault = joining_fault::logical_operator;
template <class T>
inline constexpr joining_fault comma_fault = joining_fault::comma;

template <class T>
using logical_refusal = joining_refusal<logical_fault<T>>;
template <class T>
using comma_refusal = joining_refusal<comma_fault<T>>;

/// Each kind of filter, and of counter or set, adds itself.
template <class T>
inline constexpr bool names_contexts = false;
template <class T>
inline constexpr bool names_counters = false;
template <class Integer>
inline constexpr bool names_counters<counter_index<Integer>> = true;

template <class... T>
using if_any_filter = enable_if<(names_contexts<T> || ...)>;
template <class... T>
using if_counters = enable_if<(names_counters<T> && ...)>;

template <class... T>
inline constexpr bool are_run_time = !(__is_empty(remove_cvref<T>) || ...);

/// In `a = x, b = y` the comma is right. Its left side is then a run-time set that can be written.
template <class A, class B>
inline constexpr bool follows_assignment = is_same<A, remove_cvref<A>&> && are_run_time<A, B>;

template <class A, class B>
PMU_INLINE constexpr auto filter_among([[maybe_unused]] const A& a, [[maybe_unused]] const B& b) {
  if constexpr (names_contexts<A>) {
    return a;
  } else {
    return b;
  }
}

}  // namespace detail

template <class A, class B, detail::if_any_filter<A, B> = 0>
constexpr auto operator&&(const A& a, const B& b) {
  static_cast<void>(detail::accepted<detail::logical_refusal<A>>);
  return detail::filter_among(a, b);
}

template <class A, class B, detail::if_any_filter<A, B> = 0>
constexpr auto operator||(const A& a, const B& b) {
  static_cast<void>(detail::accepted<detail::logical_refusal<A>>);
  return detail::filter_among(a, b);
}

template <class A, detail::if_any_filter<A> = 0>
constexpr auto operator!(const A& a) {
  static_cast<void>(detail::accepted<detail::logical_refusal<A>>);
  return a;
}

/// The built-in comma would drop all counters but the last.
template <class A, class B,
          detail::if_counters<detail::remove_cvref<A>, detail::remove_cvref<B>> = 0,
          detail::enable_if<!detail::follows_assignment<A, B>> = 0>
constexpr auto operator,(A&&, B&& last) {
  static_cast<void>(detail::accepted<detail::comma_refusal<A>>);
  return last;
}

}  // namespace pmu

/// The overload of a const member that is given several counters, where it takes one set.
#define PMU_DETAIL_REFUSE_COMMAS(call)                                             \
  template <class A, class B, class... More, ::pmu::detail::if_counters<A, B> = 0> \
  constexpr auto call(A first, B, More...) const {                                 \
    static_cast<void>(::pmu::detail::accepted<::pmu::detail::comma_refusal<A>>);   \
    return call(first);                                                            \
  }
