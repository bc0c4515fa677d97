// What PMCEID0_EL0 and PMCEID1_EL0 say of an event.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/generated/constants.hpp>
#include <pmu/cpu/unit.hpp>

namespace pmu::detail {

inline constexpr std::uint64_t events_a_register = row<regs::pmceid0_el0_t::id>::facts.width;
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
      return first ? cpu.read(regs::pmceid2).bits() : cpu.read(regs::pmceid3).bits();
    }
  }
  const std::uint64_t bits =
      first ? cpu.read(regs::pmceid0_el0).bits() : cpu.read(regs::pmceid1_el0).bits();
  return number < first_upper_event ? bits : bits >> row<regs::pmceid0_el0_t::idhi>::lsb;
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
