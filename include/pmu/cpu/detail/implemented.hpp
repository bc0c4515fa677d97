// What PMCEID0_EL0 and PMCEID1_EL0 say of an event.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/generated/constants.hpp>
#include <pmu/cpu/unit.hpp>

namespace pmu::detail {

using pmceid_layout = regs::pmceid0_el0_t::Layout;
/// The bits of the upper events come after as many.
inline constexpr std::uint64_t events_a_register =
    __builtin_popcountll(mask_in<pmceid_layout>(pmceid_layout::Field::id));
using generated::constants::first_upper_event;

constexpr bool is_covered_by_pmceid(std::uint64_t number) {
  return (number & ~first_upper_event) < 2 * events_a_register;
}

/// Bit n is set if the event that is n above the first of this number's group of 32 exists.
template <class Core, class Bus>
std::uint64_t implemented_near(const unit<Core, Bus>& cpu, std::uint64_t number) {
  const bool first = (number & events_a_register) == 0;
  if constexpr (is_aarch32<Bus> && Core::has(feature::p1)) {
    if (number >= first_upper_event) {
      return first ? bits_of<regs::pmceid2_t>(cpu) : bits_of<regs::pmceid3_t>(cpu);
    }
  }
  const std::uint64_t bits =
      first ? bits_of<regs::pmceid0_el0_t>(cpu) : bits_of<regs::pmceid1_el0_t>(cpu);
  return number < first_upper_event ? bits : bits >> events_a_register;
}

/// Before PMUv3 the hardware does not say.
template <class Core, class Bus>
[[gnu::noinline]] bool is_absent([[maybe_unused]] const unit<Core, Bus>& cpu,
                                 [[maybe_unused]] std::uint64_t number) {
  if constexpr (Core::has(feature::v3)) {
    return is_covered_by_pmceid(number) &&
           ((implemented_near(cpu, number) >> (number % events_a_register)) & 1) == 0;
  } else {
    return false;
  }
}

}  // namespace pmu::detail
