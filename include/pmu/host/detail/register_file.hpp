// What reading or writing a register does, once the access has been allowed.
#pragma once

#include <cstdint>

#include <pmu/host/detail/counting.hpp>
#include <pmu/host/detail/identity.hpp>
#include <pmu/host/detail/register_map.hpp>
#include <pmu/host/detail/snapshots.hpp>
#include <pmu/host/detail/state.hpp>

namespace pmu::host::detail {

/// The counters that an access reaches. The others read as zero and ignore writes.
struct view {
  std::uint64_t readable;
  std::uint64_t writable;
  std::uint64_t incrementable;
  std::uint64_t control_id;  ///< The read-only fields of PMCR_EL0.
};

inline std::uint64_t read_register(state& hardware, const register_entry& from, const view& seen) {
  if (is_of_one_counter(from.does) && (seen.readable & bit(from.slot)) == 0) {
    return 0;
  }
  const counter_state& counter = hardware.counters[from.slot];
  switch (from.does) {
    case role::count: return counter.count;
    case role::type:
      return counter.type |
             put<regs::pmicfiltr_el0_t::evtcount>(from.slot == instruction_slot ? inst_retired : 0);
    case role::captured: return counter.captured;
    case role::control: return hardware.control | seen.control_id;
    case role::set:
    case role::clear: return hardware.masks[from.slot] & seen.readable;
    case role::user_counters: return hardware.user_counters & seen.readable;
    case role::snapshot_control: return poll_capture(hardware);
    case role::common_events: return common_events(hardware, from.slot);
    case role::hypervisor_control: return hardware.hypervisor_control;
    case role::monitor_control: return hardware.monitor_control;
    case role::os_lock_status: return put<regs::oslsr_el1_t::oslk>(hardware.external.os_lock);
    case role::software_lock_status:
      return put<regs::pmlsr_t::sli>(1) | put<regs::pmlsr_t::slk>(hardware.external.software_lock);
    default: return hardware.plain[from.name];
  }
}

inline void set_count(state& hardware, unsigned slot, std::uint64_t count) {
  hardware.counters[slot].count = count & hardware.count_bits(slot);
  if (slot == cycle_slot) {
    hardware.undivided_cycles = 0;
  }
}

inline void zero_counters(state& hardware, std::uint64_t which) {
  for (unsigned slot = 0; slot < slots; ++slot) {
    if ((which & bit(slot)) != 0) {
      set_count(hardware, slot, 0);
    }
  }
}

inline void write_control(state& hardware, std::uint64_t bits, const view& seen) {
  hardware.control = bits & hardware.control_bits();
  zero_counters(hardware, seen.writable & ((is_set<pmcr::p>(bits) ? ones(cycle_slot) : 0) |
                                           (is_set<pmcr::c>(bits) ? bit(cycle_slot) : 0)));
}

inline void write_register(state& hardware, const register_entry& to, const view& seen,
                           std::uint64_t bits) {
  if (is_of_one_counter(to.does) && (seen.writable & bit(to.slot)) == 0) {
    return;
  }
  const profile& cpu = hardware.cpu;
  const std::uint64_t named = bits & seen.writable;
  switch (to.does) {
    case role::count: set_count(hardware, to.slot, bits); break;
    case role::type:
      hardware.counters[to.slot].type = bits & hardware.type_bits(to.slot);
      hardware.counters[to.slot].condition_held = false;
      break;
    case role::control: write_control(hardware, bits, seen); break;
    case role::set: hardware.masks[to.slot] |= named; break;
    case role::clear: hardware.masks[to.slot] &= ~named; break;
    case role::software_increment:
      if ((bits & seen.incrementable) != 0) {
        advance(hardware, {{}, bits & seen.incrementable}, 1);
      }
      break;
    case role::zero: zero_counters(hardware, named); break;
    case role::user_counters:
      hardware.user_counters = (hardware.user_counters & ~seen.writable) | named;
      break;
    case role::snapshot_control:
      if (is_set<regs::pmsscr_el1_t::ss>(bits)) {
        request_capture(hardware);
      }
      break;
    // Their debug fields are not described, and are kept so that a test can see them survive.
    case role::hypervisor_control:
      hardware.hypervisor_control = bits & ~absent_bits<mdcr_el2>(cpu);
      break;
    case role::monitor_control:
      hardware.monitor_control = bits & ~absent_bits<mdcr_el3>(cpu);
      break;
    case role::os_lock: hardware.external.os_lock = is_set<regs::oslar_el1_t::oslk>(bits); break;
    case role::software_lock:
      hardware.external.software_lock = bits != number_of(regs::pmlar.key.unlock);
      break;
    default:
      hardware.plain[to.name] =
          (hardware.plain[to.name] & ~to.stored(cpu)) | (bits & to.stored(cpu));
  }
}

}  // namespace pmu::host::detail
