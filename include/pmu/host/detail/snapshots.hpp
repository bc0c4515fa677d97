// PMSSCR_EL1, and the captures that it asks for.
#pragma once

#include <cstdint>

#include <pmu/host/detail/state.hpp>

namespace pmu::host::detail {

/// The highest level that does not defer decides. All three number their choices alike.
inline unsigned snapshot_choice(state& hardware) {
  const unsigned monitor = get<mdcr_el3::pmsse>(hardware.monitor_control);
  if (hardware.cpu.has(feature_bit::el3) && monitor != number_of(mdcr_el3::pmsse.defer)) {
    return monitor;
  }
  const unsigned hypervisor = get<mdcr_el2::pmsse>(hardware.hypervisor_control);
  if (hardware.cpu.has(feature_bit::el2) && hypervisor != number_of(mdcr_el2::pmsse.defer)) {
    return hypervisor;
  }
  return get<regs::pmecr_el1_t::sse>(hardware[regs::pmecr_el1]);
}

inline void finish_capture_if_due(state& hardware) {
  if (!hardware.snapshot.pending || hardware.snapshot.polls_left > 0) {
    return;
  }
  hardware.snapshot.pending = false;
  hardware.snapshot.nothing_captured =
      hardware.external.os_lock || snapshot_choice(hardware) != number_of(mdcr_el3::pmsse.allowed);
  if (!hardware.snapshot.nothing_captured) {
    for (counter_state& counter : hardware.counters) {
      counter.captured = counter.count;
    }
  }
}

inline void request_capture(state& hardware) {
  if (hardware.external.os_lock ||
      snapshot_choice(hardware) == number_of(mdcr_el3::pmsse.disabled)) {
    return;
  }
  hardware.snapshot.pending = true;
  hardware.snapshot.polls_left = hardware.snapshot.delay;
  finish_capture_if_due(hardware);
}

inline std::uint64_t poll_capture(state& hardware) {
  finish_capture_if_due(hardware);
  if (hardware.snapshot.pending) {
    --hardware.snapshot.polls_left;
  }
  return put<regs::pmsscr_el1_t::ss>(hardware.snapshot.pending) |
         put<regs::pmsscr_el1_t::nc>(hardware.snapshot.nothing_captured);
}

}  // namespace pmu::host::detail
