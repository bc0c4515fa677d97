// Keeping work where it is measured.
#pragma once

#include <type_traits>

#include <pmu/base/detail/compiler.hpp>

namespace pmu {

/// Returns its argument, which the compiler must have computed by here and knows nothing of after.
/// A barrier orders only memory, so pin the inputs and the result of arithmetic.
template <class T>
PMU_INLINE T pin(T number) {
  if constexpr (std::is_integral_v<T> || std::is_pointer_v<T> || std::is_enum_v<T>) {
    __asm__ volatile("" : "+r"(number)::"memory");
  } else {
    __asm__ volatile("" : "+m"(number)::"memory");
  }
  return number;
}

namespace detail {

/// Whether the caller's objects can live in registers. No calibration fits code where they cannot,
/// as at -O0 and at GCC's -Og, which no macro tells from -O1.
PMU_INLINE bool is_optimized() {
  struct {
    int first;
    int second;
  } probe{1, 2};
  const auto* const at = &probe;
  __asm__ volatile("" ::: "memory");
  return __builtin_constant_p(at->first + at->second) != 0;
}

}  // namespace detail
}  // namespace pmu
