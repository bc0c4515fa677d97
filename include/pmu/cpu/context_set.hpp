// A set of contexts that is known only at run time, or that was read back from a register.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/cpu/detail/filter_bits.hpp>

namespace pmu {

/// It holds the filter bits themselves: every set has exactly one encoding, so sets compare as
/// their bits do, and programming one costs nothing. It has only contexts that the core has.
template <class Core>
class context_set {
 public:
  /// The empty set.
  constexpr context_set() = default;

  template <class Filter, detail::if_filters<Filter> = 0>
  PMU_INLINE constexpr context_set(Filter) : bits_{encoded<detail::contexts_in<Filter>>} {}

  /// Where a raw value of PMEVTYPER or PMCCFILTR counts.
  PMU_INLINE constexpr context_set(Core, std::uint64_t raw_filter) : bits_{raw_filter & present} {}

  [[nodiscard]] PMU_INLINE constexpr std::uint64_t bits() const { return bits_; }
  [[nodiscard]] PMU_INLINE constexpr bool empty() const { return bits_ == encoded<0>; }

  /// Whether `other` is a part of this set, and not an empty one.
  [[nodiscard]] constexpr bool contains(context_set other) const {
    return !other.empty() && (*this & other) == other;
  }

  friend constexpr context_set operator&(context_set a, context_set b) {
    return of(a.members() & b.members());
  }
  friend constexpr context_set operator|(context_set a, context_set b) {
    return of(a.members() | b.members());
  }
  friend constexpr context_set operator~(context_set a) { return of(~a.members()); }

  PMU_INLINE friend constexpr bool operator==(context_set a, context_set b) {
    return a.bits_ == b.bits_;
  }
  PMU_INLINE friend constexpr bool operator!=(context_set a, context_set b) {
    return a.bits_ != b.bits_;
  }

 private:
  static constexpr std::uint64_t present =
      detail::present_bits<detail::filter_register::Layout>(detail::profile_of<Core>);

  template <unsigned Contexts>
  static constexpr std::uint64_t encoded = detail::filter_bits(detail::profile_of<Core>, Contexts);

  static constexpr context_set of(unsigned members) {
    context_set made;
    made.bits_ = detail::filter_bits(detail::profile_of<Core>, members);
    return made;
  }

  [[nodiscard]] constexpr unsigned members() const {
    return detail::counted_contexts(detail::profile_of<Core>, bits_);
  }

  std::uint64_t bits_ = encoded<0>;
};

namespace detail {
template <class Core>
inline constexpr bool names_contexts<context_set<Core>> = true;
}  // namespace detail

/// A filter as a run-time value, which can be stored, chosen and combined with others.
template <class Core, class Filter, detail::if_filters<Filter> = 0>
PMU_INLINE constexpr context_set<Core> contexts(Core, Filter filter) {
  return filter;
}

}  // namespace pmu
