// The values at which the library's counters start, and what others can tell from them.
//
// A counter does not start at 0, so that a reset shows as a count that fell. The price is a
// sixteenth of a 32-bit counter's range.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/slots.hpp>

namespace pmu::detail {

inline constexpr std::uint64_t narrow_origin = std::uint64_t{1} << 28;
inline constexpr std::uint64_t wide_origin = std::uint64_t{1} << 62;

/// A profiler keeps its 32-bit counters between these two, where no measurement shares them.
inline constexpr std::uint64_t profiler_origin = narrow_origin + (narrow_origin / 2);
inline constexpr std::uint64_t profiler_limit = 2 * narrow_origin;

/// How often each counter has been sent to its origin, on any core. A measurement that shares the
/// counter of another learns from it that a third has come in that one's place.
inline std::uint16_t restarts[cycle_slot + 1];

inline unsigned restarts_of(unsigned slot) {
  return __atomic_load_n(&restarts[slot], __ATOMIC_RELAXED);
}

/// A 64-bit counter carries that number in its upper bits, where other cores cannot change it. A
/// count that is this large has therefore jumped.
inline constexpr std::uint64_t wide_jump = std::uint64_t{1} << 53;

template <class Core, class Bus>
constexpr bool is_narrow(unsigned slot) {
  return slots<Core, Bus>::largest(slot) + 1 != 0;
}

/// `narrow` is the origin if the counter has 32 bits. Returns the one that it was given.
template <class Core, class Bus>
std::uint64_t go_to_origin(const unit<Core, Bus>& cpu, unsigned slot, std::uint64_t narrow) {
  const auto number = static_cast<std::uint16_t>(restarts_of(slot) + 1);
  __atomic_store_n(&restarts[slot], number, __ATOMIC_RELAXED);
  const std::uint64_t origin =
      is_narrow<Core, Bus>(slot) ? narrow : wide_origin + (2 * wide_jump * (number % 256U));
  slots<Core, Bus>::set_count(cpu.bus(), slot, origin);
  cpu.clear_overflows(counter_set<Core>{Core{}, 1U << slot});
  return origin;
}

}  // namespace pmu::detail
