// Reaching a core's PMU from outside, through its memory-mapped block.
//
// `debug` is a bus on the same core's debug block, which alone can tell of an obstacle without
// provoking a bus error.
#pragma once

#include <pmu/detail/generated/debug0.hpp>
#include <pmu/status.hpp>
#include <pmu/unit.hpp>

namespace pmu {
namespace detail {

namespace debug_regs = generated::regs::debug0;

template <class Bus>
using debug_block = peripheral<debug_regs::Block, Bus>;

}  // namespace detail

/// Whether the block is a PMU of this layout, and that of the core with this number in the first
/// cluster. It works whatever is locked.
template <class Core, class Bus>
status check_identity(const unit<Core, Bus>& external, unsigned core_number) {
  if (external.read(regs::pmdevarch).bits() != regs::pmdevarch_t::Layout::reset.bits) {
    return status::not_a_pmu_block;
  }
  const bool same =
      external.read(regs::pmdevaff0).bits() == regs::pmdevaff0_t::Layout::reset.bits + core_number;
  return same ? status::ok : status::other_core;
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
