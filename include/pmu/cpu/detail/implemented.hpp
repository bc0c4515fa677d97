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

template <class Core, class Bus>
[[gnu::noinline]] bool is_absent(const unit<Core, Bus>& cpu, std::uint64_t number) {
  if (!is_covered_by_pmceid(number)) {
    return false;
  }
  const std::uint64_t bits = (number & events_a_register) == 0 ? cpu.read(regs::pmceid0_el0).bits()
                                                               : cpu.read(regs::pmceid1_el0).bits();
  const unsigned half = number < first_upper_event ? 0 : row<regs::pmceid0_el0_t::idhi>::lsb;
  return ((bits >> (half + (number % events_a_register))) & 1) == 0;
}

}  // namespace pmu::detail
