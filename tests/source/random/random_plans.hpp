// The plans that random programs measure with, and their results in one shape.
#pragma once

#include <cstdint>

#include <pmu/measure.hpp>

namespace random_program {

/// The events that a program can cause.
enum kind : unsigned { increments, cycles, instructions, accesses, refills, kinds };

inline constexpr unsigned numbers[kinds] = {0x00, 0x11, 0x08, 0x04, 0x03};
inline constexpr unsigned unplanned_event = 0x10;

namespace event = pmu::event;
using pmu::cortex_a53;
using pmu::counter;
using pmu::everywhere;

inline constexpr auto small =
    pmu::plan(cortex_a53, everywhere, event::sw_incr, event::cpu_cycles, event::inst_retired);
inline constexpr auto chained =
    pmu::plan(cortex_a53, everywhere, pmu::wide(event::inst_retired), pmu::wide(event::l1d_cache),
              event::l1d_cache_refill, event::sw_incr);
inline constexpr auto two_passes = pmu::plan(
    cortex_a53, everywhere, pmu::leaving(counter<1> | counter<3> | counter<4> | counter<5>),
    event::l1d_cache_refill, event::l1d_cache, event::sw_incr, event::cpu_cycles);
static_assert(chained.passes == 1 && two_passes.passes == 2);

struct count {
  bool planned = false;
  bool valid = false;
  unsigned pass = 0;
  std::uint64_t value = 0;
  std::uint64_t overhead = 0;
};

struct counts {
  count of[kinds];
};

template <class Plan, class Event>
count count_of(const pmu::results<Plan>& all, Event key) {
  return {true, all[key].valid(), Plan::pass_of(key), all[key].value(), all.overhead(key)};
}

inline counts counts_of(const decltype(small)::results& all) {
  return {{count_of(all, event::sw_incr), count_of(all, event::cpu_cycles),
           count_of(all, event::inst_retired)}};
}

inline counts counts_of(const decltype(chained)::results& all) {
  return {{count_of(all, event::sw_incr), count{}, count_of(all, event::inst_retired),
           count_of(all, event::l1d_cache), count_of(all, event::l1d_cache_refill)}};
}

inline counts counts_of(const decltype(two_passes)::results& all) {
  return {{count_of(all, event::sw_incr), count_of(all, event::cpu_cycles), count{},
           count_of(all, event::l1d_cache), count_of(all, event::l1d_cache_refill)}};
}

}  // namespace random_program
