// The state after a cold reset.
#pragma once

#include <cstdint>
#include <random>

#include <pmu/cpu/detail/generated/event_catalog.hpp>
#include <pmu/host/detail/identity.hpp>
#include <pmu/host/detail/state.hpp>

namespace pmu::host::detail {

inline state after_reset(const profile& cpu) {
  state hardware{cpu};
  hardware.external.mpidr = affinity_of(cpu, 0);
  if (cpu.has(feature_bit::el2)) {
    hardware.hypervisor_control = put<mdcr_el2::hpmn>(cpu.counters);
  }
  for (const generated::event_facts& listed : generated::events) {
    if ((listed.cores & cpu.model) != 0) {
      hardware.implemented.set(listed.number);
    }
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
  hardware.enables = garbage() & hardware.all_counters();
  hardware.interrupt_enables = garbage() & hardware.all_counters();
  hardware.overflows = garbage() & hardware.all_counters();
  hardware.user_counters = garbage() & hardware.all_counters();
  hardware.control = garbage() & hardware.control_bits() & ~pmcr::Layout::reset.known;
  hardware.selection = garbage() & stored_bits<regs::pmselr_el0_t>(hardware.cpu);
  hardware.user_enables = garbage() & stored_bits<pmuserenr>(hardware.cpu);
}

}  // namespace pmu::host::detail
