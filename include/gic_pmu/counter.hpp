// Counters and sets of counters.
#pragma once

#include <cstdint>

#include <gic_pmu/detail/refusal.hpp>
#include <gic_pmu/regs.hpp>
#include <pmu/counters/detail/set.hpp>

namespace gic_pmu {

using pmu::counter_at;
using pmu::overflow_after;
using pmu::operator, ;

class counter_set;

namespace detail {

using pmu::operator, ;
using pmu::detail::counters_in;
using pmu::detail::is_index;

inline constexpr unsigned most_counters = row<regs::pmcnten_t::p>::facts.width;

template <unsigned... Indices>
struct counter_group {};

template <unsigned... A, unsigned... B>
PMU_INLINE_TAGS constexpr counter_group<A..., B...> operator|(counter_group<A...>,
                                                              counter_group<B...>) {
  return {};
}

template <class T>
inline constexpr fault counters_fault =
    fault_if(!counters_in<T>.belongs_to(pmu::detail::bank_kind::gic), fault::not_a_counter);
template <unsigned... Indices>
inline constexpr fault counters_fault<counter_group<Indices...>> =
    fault_if(((Indices >= most_counters) || ...), fault::no_such_counter);

}  // namespace detail
}  // namespace gic_pmu

namespace pmu::detail {
template <unsigned First, unsigned... More>
inline constexpr counter_choice counters_in<gic_pmu::detail::counter_group<First, More...>>{
    sizeof...(More) == 0 ? counter_kind::event : counter_kind::group, bank_kind::gic,
    ((std::uint64_t{1} << First % 64) | ... | (std::uint64_t{1} << More % 64)), 0, First};
template <>
inline constexpr counter_choice counters_in<gic_pmu::counter_set>{counter_kind::set,
                                                                  bank_kind::gic};
}  // namespace pmu::detail

namespace gic_pmu {

template <unsigned Index>
inline constexpr detail::counter_group<Index> counter{};

/// A set that is known only at run time, such as the counters that have overflowed.
class counter_set
    : public pmu::detail::basic_counter_set<counter_set, detail::most_counters, ~std::uint64_t{0}> {
 public:
  using basic_counter_set::basic_counter_set;

  template <unsigned... Indices>
  PMU_INLINE constexpr counter_set(detail::counter_group<Indices...>)
      : basic_counter_set{detail::counters_in<detail::counter_group<Indices...>>.event_counters} {
    using namespace detail;
    require<refusal<counters_fault<counter_group<Indices...>>>>();
  }

  /// Raw bits as in PMCNTENSET.
  PMU_INLINE constexpr explicit counter_set(std::uint64_t raw_bits) : basic_counter_set{raw_bits} {}
};

/// The hardware ignores the bits of counters that it lacks.
PMU_INLINE constexpr counter_set all_counters() { return ~counter_set{}; }

}  // namespace gic_pmu
