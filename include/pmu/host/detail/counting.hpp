// Advances the counters over a run of like cycles.
#pragma once

#include <cstdint>
#include <map>

#include <pmu/host/detail/running.hpp>
#include <pmu/host/detail/state.hpp>
#include <pmu/host/detail/threshold.hpp>

namespace pmu::host::detail {

inline constexpr unsigned sw_incr = number_of_event<event::sw_incr>;
inline constexpr unsigned inst_retired = number_of_event<event::inst_retired>;
inline constexpr unsigned cpu_cycles = number_of_event<event::cpu_cycles>;
inline constexpr unsigned chain = number_of_event<event::chain>;

/// What happens in one cycle.
struct activity {
  std::map<unsigned, std::uint64_t> increments;  ///< By event number.
  std::uint64_t software_increments = 0;         ///< By counter, as written to PMSWINC_EL0.

  [[nodiscard]] std::uint64_t of(unsigned number) const {
    const auto found = increments.find(number);
    return found == increments.end() ? 0 : found->second;
  }
};

inline bool overflows_at_64_bits(const state& hardware, unsigned slot) {
  if (slot >= cycle_slot) {
    return slot == instruction_slot || is_set<pmcr::lc>(hardware.control);
  }
  return hardware.belongs_to_hypervisor(slot) ? is_set<mdcr_el2::hlp>(hardware.hypervisor_control)
                                              : is_set<pmcr::lp>(hardware.control);
}

/// Returns the number of CHAIN events that this makes.
inline std::uint64_t add(state& hardware, unsigned slot, std::uint64_t amount) {
  using low = row<regs::pmevcntr_el0_t<0>::evcnt>;
  constexpr unsigned half = low::facts.width;
  std::uint64_t& count = hardware.counters[slot].count;
  const bool wide = overflows_at_64_bits(hardware, slot);
  const std::uint64_t carries =
      (amount >> half) + (((count & low::mask) + (amount & low::mask)) >> half);
  if (wide ? count + amount < count : carries != 0) {
    hardware.masks[overflows] |= bit(slot);
  }
  count = (count + amount) & hardware.count_bits(slot);
  return wide ? 0 : carries;
}

inline void add_cycles(state& hardware, std::uint64_t cycles) {
  constexpr std::uint64_t divisor = 64;
  if (is_set<pmcr::d>(hardware.control) && !is_set<pmcr::lc>(hardware.control)) {
    const std::uint64_t rest = hardware.undivided_cycles + (cycles % divisor);
    hardware.undivided_cycles = rest % divisor;
    cycles = (cycles / divisor) + (rest / divisor);
  }
  add(hardware, cycle_slot, cycles);
}

/// Right only if no edge and no freeze falls within the span.
inline void advance_evenly(state& hardware, const activity& each, std::uint64_t span) {
  const std::uint64_t running = counting(hardware);
  std::uint64_t added_below = 0;
  std::uint64_t carried_below = 0;
  for (unsigned slot = 0; slot < hardware.cpu.counters; ++slot) {
    counter_state& counter = hardware.counters[slot];
    const auto number = static_cast<unsigned>(counter.type & event_number_bits);
    if ((running & bit(slot)) == 0 || !hardware.implemented[number]) {
      counter.condition_held = false;
      added_below = carried_below = 0;
    } else if (number == chain) {
      add(hardware, slot, slot % 2 == 1 ? carried_below : 0);
      added_below = carried_below = 0;
    } else {
      const bool by_software = number == sw_incr && (each.software_increments & bit(slot)) != 0;
      added_below = apply_threshold(counter, by_software ? 1 : each.of(number), added_below);
      carried_below = add(hardware, slot, added_below * span);
    }
  }
  if ((running & bit(cycle_slot)) != 0) {
    add_cycles(hardware, each.of(cpu_cycles) * span);
  }
  if ((running & bit(instruction_slot)) != 0) {
    add(hardware, instruction_slot, each.of(inst_retired) * span);
  }
}

inline bool would_freeze(const state& hardware, const activity& each, std::uint64_t span) {
  state trial = hardware;
  advance_evenly(trial, each, span);
  return frozen(trial) != frozen(hardware);
}

/// An edge can fall only in the first cycle, and the cycle of a freeze is found by halving.
inline void advance(state& hardware, const activity& each, std::uint64_t cycles) {
  for (std::uint64_t span = 1; cycles > 0; span = cycles) {
    while (span > 1 && would_freeze(hardware, each, span)) {
      span /= 2;
    }
    advance_evenly(hardware, each, span);
    cycles -= span;
  }
}

}  // namespace pmu::host::detail
