// Which core MIDR_EL1 names.
#pragma once

#include <cstdint>

#include <pmu/cpu/core_facts.hpp>

namespace pmu::detail {

/// A template, so that a file which never asks only parses it.
template <class Midr = regs::midr_el1_t>
constexpr bool is_model(describe::core_identity named, std::uint64_t midr) {
  const std::uint64_t implementer = row<Midr::implementer>::from(midr);
  return (named.implementer == 0 && named.part == 0) ||
         ((implementer == named.implementer || implementer == named.other_implementer) &&
          row<Midr::partnum>::from(midr) == named.part);
}

}  // namespace pmu::detail
