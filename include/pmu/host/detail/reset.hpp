// The state after a cold reset.
#pragma once

#include <cstdint>
#include <random>

#include <pmu/cpu/detail/generated/event_catalog.hpp>
#include <pmu/cpu/encode.hpp>
#include <pmu/host/detail/identity.hpp>
#include <pmu/host/detail/register_map.hpp>

namespace pmu::host::detail {

inline state after_reset(const profile& cpu, const describe::core_facts& model) {
  state hardware{cpu, model};
  for (const register_entry& one : all_registers()) {
    hardware.plain[one.name] = one.reset;
  }
  for (const describe::reset_facts& one : model.resets) {
    hardware.plain[one.name] = one.bits;
  }
  set_identity(hardware);
  hardware.hypervisor_control = put<mdcr_el2::hpmn>(cpu.has(feature_bit::el2) ? cpu.counters : 0);
  for (const generated::event_facts& one : generated::events<>) {
    hardware.implemented[one.number] = cpu.model == pmu::detail::bare_model
                                           ? one.cores == pmu::detail::common_origin
                                           : pmu::detail::lists_event(model, one.number, one.cores);
  }
  for (const describe::event_facts& own : model.own_events) {
    hardware.implemented.set(own.number);
  }
  return hardware;
}

/// Fills all that the architecture leaves UNKNOWN.
inline void scramble(state& hardware, std::uint64_t seed) {
  std::mt19937_64 garbage{seed};
  for (unsigned slot = 0; slot < slots; ++slot) {
    counter_state& one = hardware.counters[slot];
    one.count = garbage() & hardware.count_bits(slot);
    one.type = garbage() & hardware.type_bits(slot);
    one.captured = garbage() & hardware.count_bits(slot);
  }
  for (std::uint64_t& mask : hardware.masks) {
    mask = garbage() & hardware.all_counters();
  }
  hardware.user_counters = garbage() & hardware.all_counters();
  hardware.control = garbage() & hardware.control_bits() & ~pmcr::Layout::reset.known;
  hardware[regs::pmselr_el0] = garbage() & stored_bits<regs::pmselr_el0_t>(hardware.cpu);
  hardware[regs::pmuserenr_el0] = garbage() & stored_bits<pmuserenr>(hardware.cpu);
}

}  // namespace pmu::host::detail
