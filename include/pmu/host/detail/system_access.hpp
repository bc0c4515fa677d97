// MRS and MSR, as judged in the current context.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include <pmu/host/bus.hpp>
#include <pmu/host/detail/register_file.hpp>

namespace pmu::host::detail {

enum class direction { read, write };

constexpr bool is_of_instruction_counter(const register_entry& target) {
  return (target.does == role::count || target.does == role::type) &&
         target.slot == instruction_slot;
}

inline bool el0_may(std::uint64_t grants, const register_entry& target, direction way) {
  const bool by_counter = is_set<pmuserenr::uen>(grants);
  const bool general = by_counter || is_set<pmuserenr::en>(grants);
  const bool event_reads = is_set<pmuserenr::er>(grants);
  if (is_of_instruction_counter(target)) {
    return by_counter;
  }
  switch (target.does) {
    case role::user_enables: return true;
    case role::control: return general && !by_counter;
    case role::common_events: return general && !is_set<pmuserenr::tid>(grants);
    case role::software_increment: return general || is_set<pmuserenr::sw>(grants);
    case role::selection: return general || event_reads;
    case role::count:
    case role::selected_count:
      return general || (way == direction::read &&
                         (target.slot == cycle_slot ? is_set<pmuserenr::cr>(grants) : event_reads));
    default: return general;
  }
}

/// The lowest level that asks for a trap takes it.
inline void check_traps(state& hardware, const register_entry& target, direction way,
                        const std::string& name) {
  const auto trap_if = [&](bool trapped, const char* control, unsigned level) {
    if (trapped) {
      throw trap{control + (" traps " + name) + " to EL" + std::to_string(level) + ".", level,
                 false};
    }
  };
  const role does = target.does;
  const bool of_snapshots = does == role::snapshot_control || does == role::captured;
  trap_if(hardware.now.level == 0 && !el0_may(hardware[regs::pmuserenr_el0], target, way),
          "PMUSERENR_EL0", 1);
  if (hardware.in_guest()) {
    const std::uint64_t mdcr = hardware.hypervisor_control;
    trap_if(hardware.fine_grained_traps && (of_snapshots || does == role::zero), "FEAT_FGT2", 2);
    trap_if(!of_snapshots && is_set<mdcr_el2::tpm>(mdcr), "MDCR_EL2.TPM", 2);
    trap_if(is_set<mdcr_el2::tpmcr>(mdcr) && does == role::control, "MDCR_EL2.TPMCR", 2);
  }
  if (hardware.below_monitor()) {
    const std::uint64_t mdcr = hardware.monitor_control;
    const bool later = is_of_instruction_counter(target) || does == role::user_counters ||
                       target.name == regs::pmecr_el1_t::Layout::name;
    trap_if(later && !is_set<mdcr_el3::enpm2>(mdcr), "MDCR_EL3.EnPM2", 3);
    trap_if(of_snapshots && !is_set<mdcr_el3::enpmss>(mdcr), "MDCR_EL3.EnPMSS", 3);
    trap_if(!of_snapshots && is_set<mdcr_el3::tpm>(mdcr), "MDCR_EL3.TPM", 3);
  }
}

inline unsigned accessible_count(const state& hardware) {
  return hardware.in_guest() ? hardware.guest_count() : hardware.cpu.counters;
}

/// The register that an access reaches, after PMSELR_EL0. It throws if there is none.
inline register_entry admit_system(state& hardware, const location& at, direction way) {
  const auto undefined = [&](const char* reason) {
    return trap{"The access to " + at.name + " is undefined: " + reason,
                std::max(hardware.now.level, 1U), true};
  };
  const register_entry* found = find_register(hardware, at);
  if (found == nullptr) {
    throw undefined("the core has no such register.");
  }
  register_entry target = *found;
  const bool reading = way == direction::read;
  if ((reading ? target.masks.readable : target.masks.writable) == 0) {
    throw undefined(reading ? "it is write-only." : "it is read-only.");
  }
  if (hardware.now.level < (reading ? target.system.lowest_reader : target.system.lowest_writer)) {
    throw undefined("the current exception level is too low.");
  }
  if (target.name.substr(0, 2) == "PM") {  // TPM does not trap the registers around the PMU.
    check_traps(hardware, target, way, at.name);
  }
  if (target.does == role::selected_count || target.does == role::selected_type) {
    target.does = target.does == role::selected_count ? role::count : role::type;
    target.slot = get<regs::pmselr_el0_t::sel>(hardware[regs::pmselr_el0]);
    if (target.does == role::count && target.slot == cycle_slot) {
      throw undefined("PMSELR_EL0 cannot select the cycle count.");
    }
    if (target.slot == cycle_slot && !hardware.cpu.has(feature_bit::v2)) {
      throw undefined("PMUv1 has no cycle filter to select.");
    }
  }
  if (is_of_one_counter(target.does) && target.slot < cycle_slot &&
      target.slot >= accessible_count(hardware)) {
    throw undefined("the current context has no such counter.");
  }
  return target;
}

inline view system_view(state& hardware) {
  const std::uint64_t grants = hardware[regs::pmuserenr_el0];
  const bool by_counter = hardware.now.level == 0 && is_set<pmuserenr::uen>(grants);
  std::uint64_t reached =
      hardware.all_counters() & ~(hardware.in_guest() ? hardware.hypervisor_counters() : 0);
  if ((hardware.below_monitor() && !is_set<mdcr_el3::enpm2>(hardware.monitor_control)) ||
      (hardware.now.level == 0 && !by_counter)) {
    reached &= ~bit(instruction_slot);
  }
  const std::uint64_t id = control_id(hardware) | put<pmcr::n>(accessible_count(hardware));
  if (!by_counter) {
    return {reached, reached, reached, id};
  }
  const std::uint64_t granted = reached & hardware.user_counters;
  const std::uint64_t read_only = (is_set<pmuserenr::er>(grants) ? ones(cycle_slot) : 0) |
                                  (is_set<pmuserenr::cr>(grants) ? bit(cycle_slot) : 0) |
                                  (is_set<pmuserenr::ir>(grants) ? bit(instruction_slot) : 0);
  return {granted, granted & ~read_only, is_set<pmuserenr::sw>(grants) ? reached : granted, id};
}

inline std::uint64_t load_system(state& hardware, const location& from) {
  return read_register(hardware, admit_system(hardware, from, direction::read),
                       system_view(hardware));
}

/// Hardware would not trap these, but may do anything.
inline void refuse_unpredictable(const state& hardware, const register_entry& to,
                                 std::uint64_t bits) {
  const auto refuse_if = [&](bool wrong, const char* reason) {
    if (wrong) {
      throw trap{reason, std::max(hardware.now.level, 1U), true};
    }
  };
  refuse_if(
      to.does == role::count && (hardware.masks[enables] & bit(to.slot) & bit(cycle_slot)) != 0,
      "PMUv1's cycle counter may be written only while it is disabled.");
  for (unsigned slot = 0; to.does == role::software_increment && slot < hardware.cpu.counters;
       ++slot) {
    refuse_if((bits & bit(slot)) != 0 && hardware.counters[slot].type != sw_incr,
              "On PMUv1 a software increment of a counter with another event is unpredictable.");
  }
}

inline void store_system(state& hardware, const location& to, std::uint64_t bits) {
  const register_entry target = admit_system(hardware, to, direction::write);
  if (!hardware.cpu.has(feature_bit::v2)) {
    refuse_unpredictable(hardware, target, bits);
  }
  write_register(hardware, target, system_view(hardware), bits);
}

}  // namespace pmu::host::detail
