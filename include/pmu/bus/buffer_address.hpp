// The address of a buffer, as a DMA controller needs it.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>

// Only a 64-bit program under an operating system can be a driver's test. Firmware pays nothing.
#if __STDC_HOSTED__ && __SIZEOF_POINTER__ > 4 && \
    (defined(__unix__) || defined(__APPLE__) || defined(_WIN32))
#define PMU_DETAIL_TRANSLATES_BUFFERS
#endif

namespace pmu {

#ifdef PMU_DETAIL_TRANSLATES_BUFFERS
namespace detail {
/// Set while a recorder exists.
inline std::uintptr_t (*translate_buffer)(std::uintptr_t) = nullptr;
}  // namespace detail
#endif

template <class T>
[[nodiscard]] PMU_INLINE std::uintptr_t address_of(T* buffer) {
#ifdef PMU_DETAIL_TRANSLATES_BUFFERS
  if (const auto translate = __atomic_load_n(&detail::translate_buffer, __ATOMIC_RELAXED)) {
    return translate(reinterpret_cast<std::uintptr_t>(buffer));
  }
#endif
  return reinterpret_cast<std::uintptr_t>(buffer);
}

}  // namespace pmu
