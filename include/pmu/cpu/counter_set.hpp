// A set of counters that is known only at run time, such as those that have overflowed.
#pragma once

#include <cstdint>

#include <pmu/counters/detail/set.hpp>
#include <pmu/cpu/counter.hpp>

namespace pmu {

template <class Core>
class counter_set
    : public detail::basic_counter_set<counter_set<Core>, Core::counters,
                                       detail::counters_in<decltype(all_counters(Core{}))>.bits()> {
  using base = typename counter_set::basic_counter_set;

 public:
  using base::base;

  template <class Counters, detail::if_constant_counters<Counters> = 0>
  PMU_INLINE constexpr counter_set(Counters)
      : base{constant_t<detail::counters_in<Counters>.bits()>::value} {
    static_cast<void>(
        detail::accepted<detail::setup_refusal<detail::counters_fault<Core, Counters>()>>);
  }

  /// Raw bits as in PMCNTENSET. The hardware ignores those of counters that it lacks.
  PMU_INLINE constexpr counter_set(Core, std::uint64_t given_raw) : base{given_raw} {}
};

/// Counters as a run-time value, which can be stored, chosen and combined with others.
template <class Core, class Counters, detail::if_constant_counters<Counters> = 0>
PMU_INLINE constexpr counter_set<Core> counters(Core, Counters group) {
  return group;
}

template <class Core, class A, class B, class... More, detail::if_counters<A, B> = 0>
constexpr auto counters(Core cpu, A first, B, More...) {
  static_cast<void>(detail::accepted<detail::comma_refusal<A>>);
  return counters(cpu, first);
}

}  // namespace pmu
