// The wrong ways to join filters or counters. Each goes on with one of its operands, so that the
// sentence is the only error.
#pragma once

#include <pmu/counters/detail/choice.hpp>

namespace pmu {
namespace detail {

/// Each kind of filter adds itself.
template <class T>
inline constexpr bool names_contexts = false;

template <class... T>
using if_any_filter = enable_if<(names_contexts<T> || ...)>;

/// In `a = x, b = y` the comma is right. Its left side is then a run-time set that can be written.
template <class A, class B>
inline constexpr bool follows_assignment =
    is_same<A, remove_cvref<A>&> && !__is_empty(remove_cvref<A>) && !__is_empty(remove_cvref<B>);

}  // namespace detail

template <class A, class B, detail::if_any_filter<A, B> = 0>
constexpr auto operator&&(const A&, const B&) {
  detail::require<detail::logical_refusal<A>>();
  return detail::conditional<detail::names_contexts<A>, A, B>{};
}

template <class A, class B, detail::if_any_filter<A, B> = 0>
constexpr auto operator||(const A&, const B&) {
  detail::require<detail::logical_refusal<A>>();
  return detail::conditional<detail::names_contexts<A>, A, B>{};
}

template <class A, detail::if_any_filter<A> = 0>
constexpr auto operator!(const A& a) {
  detail::require<detail::logical_refusal<A>>();
  return a;
}

/// The built-in comma would drop all counters but the last.
template <class A, class B,
          detail::if_counters<detail::remove_cvref<A>, detail::remove_cvref<B>> = 0,
          detail::enable_if<!detail::follows_assignment<A, B>> = 0>
constexpr auto operator,(A&&, B&& last) {
  detail::require<detail::comma_refusal<A>>();
  return last;
}

}  // namespace pmu

// NOLINTBEGIN(bugprone-macro-parentheses): a qualifier is no expression.
/// The overload of a call that is given several counters, where it takes one set.
#define PMU_DETAIL_REFUSE_COMMAS(call, qualifier)                                  \
  template <class A, class B, class... More, ::pmu::detail::if_counters<A, B> = 0> \
  constexpr auto call(A first, B, More...) qualifier {                             \
    ::pmu::detail::require<::pmu::detail::comma_refusal<A>>();                     \
    return call(first);                                                            \
  }
// NOLINTEND(bugprone-macro-parentheses)
