// Which core MIDR_EL1 names.
#pragma once

#include <cstdint>

#include <pmu/cpu/core_facts.hpp>

namespace pmu::detail {

/// A template, so that a file which never asks only parses it. Masks compile faster than rows.
template <class Midr = regs::midr_el1_t::Layout>
constexpr bool is_model(describe::core_identity named, std::uint64_t midr) {
  constexpr std::uint64_t makers = mask_in<Midr>(Midr::Field::implementer);
  constexpr std::uint64_t parts = mask_in<Midr>(Midr::Field::partnum);
  const std::uint64_t implementer = (midr & makers) >> __builtin_ctzll(makers);
  return (named.implementer == 0 && named.part == 0) ||
         ((implementer == named.implementer || implementer == named.other_implementer) &&
          (midr & parts) >> __builtin_ctzll(parts) == named.part);
}

}  // namespace pmu::detail
