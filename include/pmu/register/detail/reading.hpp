// Reads that are more than one constant field: several at once, a chosen one, or many in a wait.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/base/status.hpp>
#include <pmu/register/enumerated.hpp>
#include <pmu/register/value.hpp>

namespace pmu::detail {

template <class What>
using layout_in = typename fields_in<What>::target::Layout;

template <class Bus, class What>
PMU_INLINE_TAGS auto load_for(Bus bus, [[maybe_unused]] What what) {
  if constexpr (moves_bus<What>) {
    return bus_for<layout_in<What>>(bus, what).template load<layout_in<What>>();
  } else {
    return bus.template load<layout_in<What>>();
  }
}

// GCC 15 cannot expand this fold in an alias that another alias uses.
template <class... Fields>
inline constexpr bool has_checked_index = (has_mark<Fields, mark::checked_index> || ...);

template <class... Fields>
using sure_refusal = refusal<fault_if(has_checked_index<Fields...>, fault::choice_needs_status)>;

// Structured bindings take a struct apart without <tuple>, but its members must be spelled out.
// clang-format off
template <class... Numbers> struct several;
template <class A, class B> struct alignas(as_one<2 * sizeof(A)>) several<A, B> { A a; B b; };
template <class A, class B, class C> struct several<A, B, C> { A a; B b; C c; };
template <class A, class B, class C, class D> struct several<A, B, C, D> { A a; B b; C c; D d; };
template <class A, class B, class C, class D, class E> struct several<A, B, C, D, E> { A a; B b; C c; D d; E e; };
template <class A, class B, class C, class D, class E, class F> struct several<A, B, C, D, E, F> { A a; B b; C c; D d; E e; F f; };
// clang-format on

template <class... Numbers>
PMU_INLINE constexpr several<Numbers...> several_of(Numbers... numbers) {
  return {numbers...};
}

template <class... What>
constexpr auto refuse_several() {
  if constexpr (!(is_readable<What> && ...)) {
    return readable_refusal<What...>{};
  } else if constexpr (sizeof...(What) > 6) {
    return refusal<fault::too_many_fields>{};
  } else {
    return merge_refusal<fields_in<What>...>{};
  }
}

template <class... What>
using several_refusal = decltype(refuse_several<What...>());

/// A variable of an enum's type asks for the field as its enum.
template <class What, class Result>
using read_as = conditional<__is_enum(Result) && is_enumerated<What>, enum_field<What>, What>;

template <class What, class Result>
constexpr fault result_fault() {
  using read = reader<read_as<What, Result>>;
  if constexpr (!is_readable<What>) {
    return fault::not_readable_thing;
  } else if constexpr (is_integer<Result> && is_integer<decltype(read::from(0U))>) {
    return fault_if(read::highest > highest_of<Result> || (read::has_sign && !is_signed<Result>),
                    fault::result_too_narrow);
  } else {
    using given = decltype(read::from(0U));
    return fault_if(!is_same<Result, given> && !__is_base_of(Result, given),
                    fault::result_too_narrow);
  }
}

template <class What, class Result>
using result_refusal = refusal<result_fault<What, Result>()>;

template <class Limit, class = void>
inline constexpr bool is_deadline = false;
template <class Limit>
inline constexpr bool is_deadline<Limit, void_t<decltype(!declval<Limit&>()())>> = true;

template <class Condition, class Limit>
constexpr fault wait_fault() {
  if constexpr (is_assignment<Condition>) {
    return first_of(comparison_fault(Condition::marks),
                    fault_if(!is_integer<Limit> && !is_deadline<Limit>, fault::not_a_limit));
  } else {
    return fault::not_an_assignment;
  }
}

template <class Condition, class Limit>
using wait_refusal = parts_refusal<wait_fault<Condition, Limit>(), Condition>;

template <class Bus, class Condition, class Limit>
PMU_INLINE_TAGS status wait(Bus bus, Condition condition, Limit limit) {
  using wide = register_word<typename Condition::target>;
  if constexpr (has_mark<Condition, mark::checked_index>) {
    if (PMU_UNLIKELY(!exists(condition))) {
      return status::no_such_element;
    }
  }
  using layout = typename Condition::target::Layout;
  auto there = bus_for<layout>(bus, condition);
#define PMU_DETAIL_HOLDS                                               \
  holds(condition, static_cast<wide>(there.template load<layout>()) >> \
                       (is_choice<Condition> ? shift_of(condition) : 0))
  if constexpr (is_integer<Limit>) {
    if (limit > 0) {
      while (!PMU_DETAIL_HOLDS) {
        if (--limit == 0) {
          return status::timed_out;
        }
      }
      return status::ok;
    }
  } else {
    // The time comes first, so that a task that was preempted for long still gets a last read.
    for (bool more = true; more;) {
      more = !limit();
      if (PMU_DETAIL_HOLDS) {
        return status::ok;
      }
    }
  }
#undef PMU_DETAIL_HOLDS
  return status::timed_out;
}

}  // namespace pmu::detail
