// How a total, a sampler or a pair comes by a counter, without taking it from anybody else.
#pragma once

#include <cstdint>

#include <pmu/base/status.hpp>
#include <pmu/counters/detail/bank.hpp>

namespace pmu::detail {

/// Whether the counter is running and was given an event, which makes it somebody's.
template <class Description, class Bus, class Counter>
PMU_INLINE bool is_in_use(const bank<Description, Bus>& counters, Counter which) {
  return Description::in_use(counters, which);
}

/// A caller that has `started` the counter still holds it, unless the PMU was cleared since.
template <class Description, class Bus, class Counter>
PMU_INLINE bool is_anothers(const bank<Description, Bus>& counters, Counter which, bool started) {
  constexpr std::uint64_t bit = counters_in<Counter>.bits();
  const bool holds = started && (counters.enabled_interrupts().bits() & bit) != 0;
  return !holds && is_in_use(counters, which);
}

/// `configure`, with a status even where it cannot fail.
template <class Unit, class... Arguments>
PMU_INLINE status try_configure(const Unit& counters, Arguments... arguments) {
  if constexpr (is_same<decltype(counters.configure(arguments...)), void>) {
    counters.configure(arguments...);
    return status::ok;
  } else {
    return counters.configure(arguments...);
  }
}

/// Leaves the counter stopped, with no interrupt and no flag, and configured if there is a
/// `set_up`.
template <class Unit, class Counter, class... SetUp>
PMU_INLINE status take_counter(const Unit& counters, Counter which, SetUp... set_up) {
  counters.disable_interrupts(which);
  counters.stop(which);
  counters.clear_overflows(which);
  if constexpr (sizeof...(SetUp) == 0) {
    return status::ok;
  } else {
    return try_configure(counters, which, set_up...);
  }
}

template <class Description, class Bus, class Counter>
PMU_INLINE void start_with_interrupt(const bank<Description, Bus>& counters, Counter which) {
  __asm__ volatile("" ::: "memory");  // The handler must find its user's state.
  counters.enable_interrupts(which);
  counters.start(which);
}

}  // namespace pmu::detail
