// The words that the CPU's PMU and the GIC's have in common.
#pragma once

#include <pmu/base/detail/compiler.hpp>
#include <pmu/register/number.hpp>

namespace pmu {

template <class Integer>
struct counter_index {
  Integer value;
};

/// An event counter chosen at run time. A call that is given one checks its range and reports.
template <class Integer>
PMU_INLINE constexpr counter_index<Integer> counter_at(Integer index) {
  detail::require<detail::integer_refusal<Integer>>();
  return {index};
}

template <class Number>
struct period_t {
  Number events;
};

/// For `preload`. A `truncated` period is taken modulo the counter's range.
template <class Number>
PMU_INLINE_TAGS constexpr period_t<Number> overflow_after(Number events) {
  return {events};
}

}  // namespace pmu
