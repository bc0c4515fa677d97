// Which counter goes with which event, filter and call.
#pragma once

#include <cstdint>

#include <pmu/counter.hpp>
#include <pmu/detail/inline.hpp>
#include <pmu/detail/setup_refusal.hpp>
#include <pmu/encode.hpp>

namespace pmu::detail {

template <class Counter, class Event>
PMU_INLINE constexpr bool chains_on_even([[maybe_unused]] Counter which,
                                         [[maybe_unused]] Event what) {
  bool even = constant_t<counters_in<Counter>.index % 2>::value == 0;
  if constexpr (counters_in<Counter>.kind == counter_kind::index) {
    even = (which.value & 1) == 0;
  }
  if constexpr (event_in<Event>.kind == number_kind::checked) {
    return even && static_cast<std::uint64_t>(what.number.value) == chain_number;
  } else if constexpr (event_in<Event>.number == chain_number) {
    return even;
  } else {
    return false;
  }
}

template <class Core, class Counter, class Event, class Filter>
constexpr setup_fault configure_fault() {
  constexpr counter_choice which = counters_in<Counter>;
  if (which.kind == counter_kind::cycle) {
    return setup_fault::event_on_cycle_counter;
  }
  const bool dead_chain = which.kind == counter_kind::event && which.index % 2 == 0 &&
                          event_in<Event>.number == chain_number;
  return first_of(
      first_of(one_counter_fault<Core, Counter>(), selection<Core, Event, Filter>::cause),
      dead_chain ? setup_fault::chain_on_even_counter : setup_fault::none);
}

template <class Core, class Counter, class Filter>
constexpr setup_fault configure_fault() {
  if (counters_in<Counter>.kind != counter_kind::cycle) {
    return first_of(one_counter_fault<Core, Counter>(), setup_fault::event_missing);
  }
  return is_event<Filter> ? setup_fault::event_on_cycle_counter : filter_fault<Core, Filter>();
}

template <class Core, class Counter>
constexpr setup_fault read_fault() {
  return counters_in<Counter>.kind == counter_kind::index ? setup_fault::indexed_read_can_fail
                                                          : one_counter_fault<Core, Counter>();
}

template <class Counters>
constexpr setup_fault increment_fault() {
  return counters_in<Counters>.others != 0 ? setup_fault::increments_cycle_counter
                                           : setup_fault::none;
}

template <class Start>
using start_refusal = either<setup_refusal<Start::cause>, refusal<Start::number_cause>>;

template <class Core, class Counters>
using counters_refusal = setup_refusal<counters_fault<Core, Counters>()>;

template <class Core, class Counter>
using one_counter_refusal = setup_refusal<one_counter_fault<Core, Counter>()>;

}  // namespace pmu::detail
