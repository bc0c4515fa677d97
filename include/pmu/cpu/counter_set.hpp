// A set of counters that is known only at run time, such as those that have overflowed.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/cpu/counter.hpp>

namespace pmu {

template <class Core>
class counter_set {
 public:
  constexpr counter_set() = default;

  template <class Counters, detail::if_constant_counters<Counters> = 0>
  PMU_INLINE constexpr counter_set(Counters) : bits_{bits_of<Counters>} {
    static_cast<void>(
        detail::accepted<detail::setup_refusal<detail::counters_fault<Core, Counters>()>>);
  }

  template <class A, class B, class... More, detail::if_counters<A, B> = 0>
  constexpr counter_set(A, B, More...) {
    static_cast<void>(detail::accepted<detail::comma_refusal<A>>);
  }

  /// Raw bits as in PMCNTENSET. The hardware ignores those of counters that it lacks.
  PMU_INLINE constexpr counter_set(Core, std::uint64_t given_raw) : bits_{given_raw} {}

  [[nodiscard]] PMU_INLINE constexpr std::uint64_t bits() const { return bits_; }
  [[nodiscard]] PMU_INLINE constexpr bool empty() const { return bits_ == 0; }

  [[nodiscard]] PMU_INLINE constexpr bool contains(counter_set other) const {
    return (bits_ & other.bits_) == other.bits_;
  }

  template <class Integer>
  [[nodiscard]] PMU_INLINE constexpr bool contains(counter_index<Integer> index) const {
    return detail::exists<Core>(index) && ((bits_ >> index.value) & 1) != 0;
  }

  PMU_DETAIL_REFUSE_COMMAS(contains)

  PMU_INLINE friend constexpr counter_set operator&(counter_set a, counter_set b) {
    return {Core{}, a.bits_ & b.bits_};
  }
  PMU_INLINE friend constexpr counter_set operator|(counter_set a, counter_set b) {
    return {Core{}, a.bits_ | b.bits_};
  }
  PMU_INLINE friend constexpr counter_set operator~(counter_set a) {
    return {Core{}, ~a.bits_ & bits_of<decltype(all_counters(Core{}))>};
  }

  PMU_INLINE friend constexpr bool operator==(counter_set a, counter_set b) {
    return a.bits_ == b.bits_;
  }
  PMU_INLINE friend constexpr bool operator!=(counter_set a, counter_set b) {
    return a.bits_ != b.bits_;
  }

 private:
  template <class Counters>
  static constexpr std::uint64_t bits_of = detail::counters_in<Counters>.bits();

  std::uint64_t bits_ = 0;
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
