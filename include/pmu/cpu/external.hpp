// Reaching a core's PMU from outside, through its memory-mapped block.
//
// `debug` is a bus on the same core's debug block, which alone can tell of an obstacle without
// provoking a bus error.
#pragma once

#include <cstdint>

#include <pmu/base/status.hpp>
#include <pmu/cpu/detail/generated/debug0.hpp>
#include <pmu/cpu/unit.hpp>

namespace pmu {
namespace detail {

namespace debug_regs = generated::regs::debug0;

template <class Bus>
using debug_block = peripheral<debug_regs::Block, Bus>;

template <class Core, class Bus>
bool is_pmu_block(const unit<Core, Bus>& external) {
  return external.read(regs::pmdevarch).bits() == regs::pmdevarch_t::Layout::reset.bits;
}

/// With MPIDR_EL1.MT, Aff0 is the thread and Aff1 the core; higher levels are the platform's.
constexpr bool is_core_number(std::uint32_t affinity, unsigned number) {
  const bool in_aff1 = (affinity & row<regs::mpidr_el1_t::mt>::mask) != 0 &&
                       row<regs::mpidr_el1_t::aff1>::from(affinity) == number;
  return in_aff1 || affinity == regs::pmdevaff0_t::Layout::reset.bits + number;
}

}  // namespace detail

/// Whether the block is a PMU of this layout, and that of the core with this number: in Aff1 where
/// MPIDR_EL1.MT is set, else in Aff0 of the first cluster. It works whatever is locked.
template <class Core, class Bus>
status check_identity(const unit<Core, Bus>& external, unsigned core_number) {
  if (!detail::is_pmu_block(external)) {
    return status::not_a_pmu_block;
  }
  const bool same = detail::is_core_number(external.read(regs::pmdevaff0).bits(), core_number);
  return same ? status::ok : status::other_core;
}

/// A core's whole MPIDR_EL1, which also tells clusters and threads apart.
struct mpidr {
  std::uint64_t bits;
};

template <class Core, class Bus>
status check_identity(const unit<Core, Bus>& external, mpidr owner) {
  if (!detail::is_pmu_block(external)) {
    return status::not_a_pmu_block;
  }
  const std::uint64_t low = external.read(regs::pmdevaff0).bits();
  const std::uint64_t high = external.read(regs::pmdevaff1).bits();
  return (high << 32 | low) == owner.bits ? status::ok : status::other_core;
}

/// The first thing that stands in the way of using the block.
template <class Core, class Bus, class DebugBus>
status check_access(const unit<Core, Bus>& external, DebugBus debug) {
  constexpr auto edprsr = detail::debug_regs::edprsr;
  const auto state = detail::debug_block<DebugBus>{debug}.read(edprsr);
  if (state[edprsr.pu] == 0) {
    return status::powered_down;
  }
  if (state[edprsr.dlk] != 0) {
    return status::double_locked;
  }
  if (state[edprsr.oslk] != 0) {
    return status::os_locked;
  }
  if (state[edprsr.epmad] != 0) {
    return status::external_access_disabled;
  }
  return external.read(regs::pmlsr.slk) != 0 ? status::software_locked : status::ok;
}

/// Clears the OS lock and the software lock, and returns what is still in the way. Clearing the OS
/// lock leaves the debug block's own software lock open.
template <class Core, class Bus, class DebugBus>
status unlock(const unit<Core, Bus>& external, DebugBus debug) {
  if (check_access(external, debug) == status::os_locked) {
    const detail::debug_block<DebugBus> block{debug};
    block.write(detail::debug_regs::edlar.key.unlock);
    block.write(detail::debug_regs::oslar_el1.oslk(constant<0>));
    block.synchronize();
  }
  external.write(regs::pmlar.key.unlock);
  external.synchronize();
  return check_access(external, debug);
}

/// Sets the software lock, after which the block can be read but not written.
template <class Core, class Bus>
void lock(const unit<Core, Bus>& external) {
  external.write(regs::pmlar.key(constant<0>));
  external.synchronize();
}

}  // namespace pmu
