// From a selection to the three registers' values.
#pragma once

#include <gic_pmu/run_time.hpp>
#include <gic_pmu/selection.hpp>
#include <pmu/base/detail/compiler.hpp>

namespace gic_pmu {
namespace detail {

template <class T, class = void>
inline constexpr verdict verdict_on{{}, fault::not_a_selection};
template <class T>
inline constexpr verdict verdict_on<T, pmu::detail::void_t<decltype(T::judged)>> = T::judged;
template <class Shape, class Ids>
inline constexpr verdict verdict_on<varying_selection<Shape, Ids>> = Shape::judged;

template <class T>
inline constexpr bool varies = false;
template <class Shape, class Ids>
inline constexpr bool varies<varying_selection<Shape, Ids>> = true;

struct refused_registers {
  pmu::detail::refused_number pmevtyper, pmevfilt2r, pmevfiltr;

  constexpr operator registers() const { return {}; }
};

}  // namespace detail

template <class Selection>
[[nodiscard]] PMU_INLINE constexpr auto encode(Selection) {
  using namespace detail;
  constexpr verdict result = verdict_on<Selection>;
  if constexpr (accepted<refusal<first_of(result.cause,
                                          fault_if(varies<Selection>, fault::run_time_encode))>>) {
    return result.values;
  } else {
    return refused_registers{};
  }
}

/// For a selection that may have run-time ids. On failure `values` is left alone.
template <class Selection>
PMU_INLINE constexpr status encode([[maybe_unused]] const Selection& what, registers& values) {
  using namespace detail;
  constexpr verdict result = verdict_on<Selection>;
  if constexpr (accepted<refusal<result.cause>> && varies<Selection>) {
    if (what.ids.too_wide()) {
      return status::value_does_not_fit;
    }
    if (what.ids.scattered()) {
      return status::not_one_range;
    }
    values = result.values | registers{what.ids.template bits<&registers::pmevtyper>(),
                                       what.ids.template bits<&registers::pmevfilt2r>(),
                                       what.ids.template bits<&registers::pmevfiltr>()};
  } else {
    values = result.values;
  }
  return status::ok;
}

}  // namespace gic_pmu
