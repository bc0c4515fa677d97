// Counters count up, so one that is to overflow after K events starts at minus K.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/counters/arguments.hpp>

namespace pmu::detail {

/// The first value of a counter that can hold at most `Largest`.
template <std::uint64_t Largest, class Number>
struct start_value {
  static constexpr number_kind kind = kind_of_number<Number>;
  static constexpr fault number_cause = number_fault<Number>(Largest);

  static constexpr bool is_possible() { return true; }
  PMU_INLINE static constexpr bool fits(Number start) { return detail::fits<Largest>(start.value); }
  PMU_INLINE static constexpr std::uint64_t bits(Number start) {
    const auto wide = static_cast<std::uint64_t>(start.value);
    return kind == number_kind::checked ? wide : wide & Largest;
  }
};

template <std::uint64_t Largest, class Number>
struct start_value<Largest, period_t<Number>> {
  PMU_INLINE static constexpr bool fits(period_t<Number> period) {
    return period.events.value > 0 &&
           static_cast<std::uint64_t>(period.events.value) - 1 <= Largest;
  }
  PMU_INLINE static constexpr std::uint64_t bits(period_t<Number> period) {
    return (0 - static_cast<std::uint64_t>(period.events.value)) & Largest;
  }

  static constexpr bool is_possible() {
    if constexpr (kind_of_number<Number> == number_kind::constant) {
      return fits({});
    } else {
      return true;
    }
  }

  static constexpr number_kind kind = kind_of_number<Number>;
  static constexpr fault number_cause = number_fault<Number>(~std::uint64_t{0});
};

}  // namespace pmu::detail
