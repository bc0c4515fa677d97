// The bits of MPIDR that say which core this is.
#pragma once

#include <cstdint>

#include <pmu/cpu/regs.hpp>

namespace pmu::detail {

/// AArch32 has only these.
inline constexpr std::uint64_t low_affinity_bits = row<regs::mpidr_el1_t::aff0>::mask |
                                                   row<regs::mpidr_el1_t::aff1>::mask |
                                                   row<regs::mpidr_el1_t::aff2>::mask;
inline constexpr std::uint64_t affinity_bits =
    low_affinity_bits | row<regs::mpidr_el1_t::aff3>::mask;

}  // namespace pmu::detail
