// Which counter goes with which event, filter and call.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/cpu/detail/counter_access.hpp>
#include <pmu/cpu/encode.hpp>

namespace pmu::detail {

template <class Core, class Counter, class Event>
PMU_INLINE constexpr bool chain_is_dead([[maybe_unused]] Counter which,
                                        [[maybe_unused]] Event what) {
  if constexpr (!Core::has(feature::v3)) {
    return false;  // There the number is not CHAIN.
  }
  constexpr bool wide = Core::has(feature::p5);
  constexpr bool dead_if_named = wide || counters_in<Counter>.index % 2 == 0;
  bool dead = dead_if_named;
  if constexpr (counters_in<Counter>.kind == counter_kind::index && !wide) {
    dead = (which.value & 1) == 0;
  }
  if constexpr (event_in<Event>.kind == number_kind::checked) {
    return dead && static_cast<std::uint64_t>(what.number.value) == chain_number;
  } else if constexpr (event_in<Event>.number == chain_number) {
    return dead;
  } else {
    return false;
  }
}

constexpr setup_fault event_on_fixed_counter(const counter_choice& which) {
  return which.kind == counter_kind::cycle ? setup_fault::event_on_cycle_counter
                                           : setup_fault::event_on_instruction_counter;
}

constexpr setup_fault pairing_fault(const profile& cpu, const counter_choice& which,
                                    const event_choice& what) {
  const bool named = which.kind == counter_kind::event;
  const bool odd = which.index % 2 == 1;
  const bool chain = what.number == chain_number && cpu.has(feature_bit::v3);
  return first_of(
      fault_if(chain && cpu.has(feature_bit::p5), setup_fault::chain_on_wide_counter),
      fault_if(chain && named && !odd, setup_fault::chain_on_even_counter),
      fault_if((what.needs & feature_bit::th2) != 0 && !odd, setup_fault::link_needs_odd_counter));
}

/// Only a model of such a core can stand behind anything but the coprocessor.
template <class Core, class Bus>
constexpr setup_fault state_fault() {
#ifdef __aarch64__
  constexpr bool wrong_bus = is_memory_mapped<Bus> || is_own_bus<Bus>;
#else
  constexpr bool wrong_bus = is_memory_mapped<Bus>;
#endif
  return fault_if(wrong_bus && !Core::has(feature::v3), setup_fault::core_needs_aarch32);
}

/// Whether the bus can write this value of PMEVTYPER.
template <class Core, class Bus>
constexpr setup_fault written_fault([[maybe_unused]] std::uint64_t type) {
  if constexpr (is_aarch32<Bus>) {
    return first_of(unreachable_fault(profile_of<Core>, true, type),
                    fault_if(type > ones(bus_traits<Bus>::template width_of<type_layout>),
                             setup_fault::needs_aarch64));
  } else {
    return state_fault<Core, Bus>();
  }
}

/// Whether the bus can name these counters.
template <class Core, class Bus, class Counters>
constexpr setup_fault reach_fault() {
  const bool beyond = (counters_in<Counters>.others & instruction_counter_bit) != 0 &&
                      !has_instruction_counter<Core, Bus>;
  return first_of(counters_fault<Core, Counters>(), state_fault<Core, Bus>(),
                  fault_if(beyond, is_aarch32<Bus> ? setup_fault::needs_aarch64
                                                   : setup_fault::beyond_memory_view));
}

/// Whether it can reach their counts.
template <class Core, class Bus, class Counters>
constexpr setup_fault count_fault() {
  const bool beyond = is_memory_mapped<Bus> && Core::has(feature::p5) &&
                      !reaches_low_halves<Core, Bus> &&
                      counters_in<Counters>.kind != counter_kind::cycle;
  return first_of(reach_fault<Core, Bus, Counters>(),
                  fault_if(beyond, setup_fault::beyond_memory_view));
}

template <class Core, class Bus, class Counter, class Event, class Filter>
using configure_refusal = either<
    one_counter_refusal<Counter>,
    setup_refusal<first_of(
        fault_if(counters_in<Counter>.is_fixed(), event_on_fixed_counter(counters_in<Counter>)),
        counters_fault<Core, Counter>(), selection<Core, Event, Filter>::cause,
        pairing_fault(profile_of<Core>, counters_in<Counter>, event_in<Event>),
        written_fault<Core, Bus>(selection<Core, Event, Filter>::fixed))>>;

template <class Core, class Bus, class Counter, class Filter>
using fixed_configure_refusal = either<
    one_counter_refusal<Counter>,
    setup_refusal<first_of(reach_fault<Core, Bus, Counter>(),
                           fault_if(!counters_in<Counter>.is_fixed(), setup_fault::event_missing),
                           fault_if(is_event<Filter>, event_on_fixed_counter(counters_in<Counter>)),
                           filter_fault<Core, Filter>(),
                           written_fault<Core, Bus>(selection<Core, fixed_event, Filter>::fixed))>>;

template <class Core, class Bus, class Counter>
using one_count_refusal =
    either<one_counter_refusal<Counter>, setup_refusal<count_fault<Core, Bus, Counter>()>>;

}  // namespace pmu::detail
