// Filters are sets of contexts, built from the atoms with `&`, `|` and `~`.
#pragma once

#include <pmu/base/detail/compiler.hpp>
#include <pmu/counters/detail/joining.hpp>
#include <pmu/register/bus_traits.hpp>

namespace pmu {
namespace detail::context {

// A nibble for each security state and a bit in it for each level. EL3 is there twice, since it is
// Secure or Root as the core decides; that keeps the operators independent of the core.
inline constexpr unsigned secure = 0x00F;
inline constexpr unsigned non_secure = 0x070;
inline constexpr unsigned realm = 0x700;
inline constexpr unsigned root = 0x800;
inline constexpr unsigned all = secure | non_secure | realm | root;

constexpr unsigned level(unsigned number) { return (0x111U << number) & all; }

}  // namespace detail::context

template <unsigned Contexts>
struct filter {};

inline constexpr filter<detail::context::secure> secure{};
inline constexpr filter<detail::context::non_secure> non_secure{};
inline constexpr filter<detail::context::realm> realm{};
inline constexpr filter<detail::context::root> root{};
inline constexpr filter<detail::context::all> everywhere{};

namespace detail {

inline constexpr unsigned no_contexts_given = ~0U;

template <class T>
inline constexpr unsigned contexts_in = no_contexts_given;
template <unsigned Contexts>
inline constexpr unsigned contexts_in<filter<Contexts>> = Contexts;
template <unsigned Level>
inline constexpr unsigned contexts_in<exception_level<Level>> = context::level(Level);

template <unsigned Contexts>
inline constexpr bool names_contexts<filter<Contexts>> = true;
template <unsigned Level>
inline constexpr bool names_contexts<exception_level<Level>> = true;

template <class... T>
using if_filters = enable_if<((contexts_in<T> != no_contexts_given) && ...)>;

}  // namespace detail

template <class A, class B, detail::if_filters<A, B> = 0>
PMU_INLINE_TAGS constexpr filter<(detail::contexts_in<A> & detail::contexts_in<B>)> operator&(A,
                                                                                              B) {
  return {};
}

template <class A, class B, detail::if_filters<A, B> = 0>
PMU_INLINE_TAGS constexpr filter<(detail::contexts_in<A> | detail::contexts_in<B>)> operator|(A,
                                                                                              B) {
  return {};
}

template <class A, detail::if_filters<A> = 0>
PMU_INLINE_TAGS constexpr filter<(detail::context::all & ~detail::contexts_in<A>)> operator~(A) {
  return {};
}

template <class A, class B, detail::if_filters<A, B> = 0>
PMU_INLINE constexpr bool operator==(A, B) {
  return detail::contexts_in<A> == detail::contexts_in<B>;
}

template <class A, class B, detail::if_filters<A, B> = 0>
PMU_INLINE constexpr bool operator!=(A, B) {
  return detail::contexts_in<A> != detail::contexts_in<B>;
}

}  // namespace pmu
