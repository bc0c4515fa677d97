// Counters and sets of counters.
#pragma once

#include <cstdint>

#include <gic_pmu/detail/refusal.hpp>
#include <gic_pmu/regs.hpp>
#include <pmu/base/detail/compiler.hpp>
#include <pmu/counters/arguments.hpp>
#include <pmu/counters/detail/joining.hpp>

namespace gic_pmu {

using pmu::counter_at;
using pmu::overflow_after;
using pmu::operator, ;

class counter_set;

namespace detail {

using pmu::operator, ;

inline constexpr unsigned most_counters = row<regs::pmcnten_t::p>::facts.width;

template <unsigned... Indices>
struct counter_group {};

template <unsigned... A, unsigned... B>
PMU_INLINE constexpr counter_group<A..., B...> operator|(counter_group<A...>, counter_group<B...>) {
  return {};
}

template <unsigned... Indices>
inline constexpr std::uint64_t group_bits = ((std::uint64_t{1} << Indices % most_counters) | ...);

template <class T>
inline constexpr fault counters_fault = fault::not_a_counter;
template <unsigned... Indices>
inline constexpr fault counters_fault<counter_group<Indices...>> =
    fault_if(((Indices >= most_counters) || ...), fault::no_such_counter);

}  // namespace detail
}  // namespace gic_pmu

namespace pmu::detail {
template <unsigned... Indices>
inline constexpr bool names_counters<gic_pmu::detail::counter_group<Indices...>> = true;
template <>
inline constexpr bool names_counters<gic_pmu::counter_set> = true;
}  // namespace pmu::detail

namespace gic_pmu {

template <unsigned Index>
inline constexpr detail::counter_group<Index> counter{};

/// A set that is known only at run time, such as the counters that have overflowed.
class counter_set {
 public:
  constexpr counter_set() = default;

  template <unsigned... Indices>
  PMU_INLINE constexpr counter_set(detail::counter_group<Indices...>)
      : bits_{detail::group_bits<Indices...>} {
    using namespace detail;
    static_cast<void>(accepted<refusal<counters_fault<counter_group<Indices...>>>>);
  }

  template <class A, class B, class... More, pmu::detail::if_counters<A, B> = 0>
  constexpr counter_set(A, B, More...) {
    static_cast<void>(pmu::detail::accepted<pmu::detail::comma_refusal<A>>);
  }

  /// Raw bits as in PMCNTENSET.
  PMU_INLINE constexpr explicit counter_set(std::uint64_t raw) : bits_{raw} {}

  [[nodiscard]] PMU_INLINE constexpr std::uint64_t bits() const { return bits_; }
  [[nodiscard]] PMU_INLINE constexpr bool empty() const { return bits_ == 0; }

  [[nodiscard]] PMU_INLINE constexpr bool contains(counter_set other) const {
    return (bits_ & other.bits_) == other.bits_;
  }

  template <class Integer>
  [[nodiscard]] PMU_INLINE constexpr bool contains(pmu::counter_index<Integer> index) const {
    return pmu::detail::is_below<detail::most_counters>(index.value) &&
           ((bits_ >> index.value) & 1) != 0;
  }

  PMU_DETAIL_REFUSE_COMMAS(contains)

  PMU_INLINE friend constexpr counter_set operator&(counter_set a, counter_set b) {
    return counter_set{a.bits_ & b.bits_};
  }
  PMU_INLINE friend constexpr counter_set operator|(counter_set a, counter_set b) {
    return counter_set{a.bits_ | b.bits_};
  }
  PMU_INLINE friend constexpr counter_set operator~(counter_set a) { return counter_set{~a.bits_}; }
  PMU_INLINE friend constexpr bool operator==(counter_set a, counter_set b) {
    return a.bits_ == b.bits_;
  }
  PMU_INLINE friend constexpr bool operator!=(counter_set a, counter_set b) {
    return a.bits_ != b.bits_;
  }

 private:
  std::uint64_t bits_ = 0;
};

/// The hardware ignores the bits of counters that it lacks.
PMU_INLINE constexpr counter_set all_counters() { return ~counter_set{}; }

namespace detail {

template <>
inline constexpr fault counters_fault<counter_set> = fault::none;
template <class Integer>
inline constexpr fault counters_fault<pmu::counter_index<Integer>> = fault::none;

template <class T>
inline constexpr bool is_index = false;
template <class Integer>
inline constexpr bool is_index<pmu::counter_index<Integer>> = true;

/// The number of a single constant counter.
template <class T>
inline constexpr unsigned number_in = most_counters;
template <unsigned Index>
inline constexpr unsigned number_in<counter_group<Index>> = Index;

template <class T>
inline constexpr fault one_counter_fault =
    first_of(counters_fault<T>,
             fault_if(!is_index<T> && number_in<T> == most_counters, fault::not_one_counter));

template <class Counter>
PMU_INLINE constexpr bool in_range([[maybe_unused]] Counter which) {
  if constexpr (is_index<Counter>) {
    return pmu::detail::is_below<most_counters>(which.value);
  } else {
    return true;
  }
}

/// The number of one counter that is `in_range`.
template <class Counter>
PMU_INLINE constexpr unsigned position([[maybe_unused]] Counter which) {
  if constexpr (is_index<Counter>) {
    return static_cast<unsigned>(which.value);
  } else {
    return number_in<Counter>;
  }
}

}  // namespace detail
}  // namespace gic_pmu
