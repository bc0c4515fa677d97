// The filters that Linux perf has.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/filter_bits.hpp>

namespace pmu::detail {

/// The driver sets P, U and NSH, and no other bit of a filter.
struct perf_levels {
  bool user;
  bool kernel;
  bool hypervisor;

  [[nodiscard]] constexpr unsigned contexts() const {
    return (user ? context::level(0) : 0) | (kernel ? context::level(1) | context::level(3) : 0) |
           (hypervisor ? context::level(2) : 0);
  }
};

constexpr perf_levels levels_of(std::uint64_t type) {
  return {row<filter_register::u>::from(type) == 0, row<filter_register::p>::from(type) == 0,
          row<filter_register::nsh>::from(type) != 0};
}

}  // namespace pmu::detail
