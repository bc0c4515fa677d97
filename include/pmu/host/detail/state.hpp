// All that the modelled PMU remembers.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <map>
#include <string_view>

#include <pmu/cpu/detail/generated/constants.hpp>
#include <pmu/host/detail/context.hpp>
#include <pmu/host/detail/fields.hpp>

namespace pmu::host::detail {

// A counter's slot is its bit in the set and clear registers.
inline constexpr unsigned cycle_slot = row<regs::pmcntenset_el0_t::c>::lsb;
inline constexpr unsigned instruction_slot = row<regs::pmcntenset_el0_t::f0>::lsb;
inline constexpr unsigned slots = instruction_slot + 1;

inline constexpr std::uint64_t event_number_bits =
    row<pmevtyper::evtcount>::mask | row<pmevtyper::evtcount_hi>::mask;

/// What a pair of set and clear registers acts on.
enum counter_mask : std::uint8_t { enables, interrupt_enables, overflows };

struct counter_state {
  std::uint64_t count = 0;
  std::uint64_t type = 0;  ///< PMEVTYPER, PMCCFILTR or PMICFILTR.
  std::uint64_t captured = 0;
  bool condition_held = false;  ///< In the last cycle, for edges.
};

struct snapshot_state {
  unsigned delay = 0;
  unsigned polls_left = 0;
  bool pending = false;
  bool nothing_captured = true;
};

struct external_state {
  bool powered = true;
  bool double_lock = false;
  bool os_lock = true;
  bool software_lock = true;
  bool debug_software_lock = true;
};

struct state {
  state(const profile& described, const describe::core_facts& named)
      : cpu{described}, model{&named} {}

  profile cpu;
  const describe::core_facts* model;
  context now;
  std::bitset<event_number_bits + 1> implemented;

  std::array<counter_state, slots> counters{};
  std::uint64_t undivided_cycles = 0;    ///< Those that PMCR_EL0.D has not yet turned into a tick.
  std::array<std::uint64_t, 3> masks{};  ///< By `counter_mask`.

  std::uint64_t control = 0;
  std::uint64_t user_counters = 0;
  std::uint64_t hypervisor_control = 0;
  std::uint64_t monitor_control = 0;
  bool fine_grained_traps = false;
  bool debug_enabled = true;  ///< DBGEN or NIDEN, which only a PMUv1 heeds here.
  std::map<std::string_view, std::uint64_t> plain;  ///< Registers that only hold a value, by name.

  snapshot_state snapshot;
  external_state external;

  template <class Register>
  std::uint64_t& operator[](Register) {
    return plain[Register::Layout::name];
  }

  [[nodiscard]] std::uint64_t all_counters() const {
    return ones(cpu.counters) | bit(cycle_slot) |
           (cpu.has(feature_bit::icntr) ? bit(instruction_slot) : 0);
  }

  /// An invalid MDCR_EL2.HPMN leaves all counters to the guest.
  [[nodiscard]] unsigned guest_count() const {
    const unsigned wanted = get<mdcr_el2::hpmn>(hypervisor_control);
    const bool valid = wanted <= cpu.counters && (wanted != 0 || cpu.has(feature_bit::hpmn0));
    return valid ? wanted : cpu.counters;
  }

  [[nodiscard]] std::uint64_t hypervisor_counters() const {
    return ones(cpu.counters) & ~ones(guest_count());
  }

  [[nodiscard]] bool belongs_to_hypervisor(unsigned slot) const {
    return (hypervisor_counters() & bit(slot)) != 0;
  }

  /// Below an EL2 that is enabled in the current security state.
  [[nodiscard]] bool in_guest() const { return now.level < 2 && exists({now.world, 2}, cpu); }

  [[nodiscard]] bool below_monitor() const { return now.level < 3 && cpu.has(feature_bit::el3); }

  [[nodiscard]] std::uint64_t count_bits(unsigned slot) const {
    const bool wide = slot >= cycle_slot && cpu.has(feature_bit::v3);
    return wide ? ~std::uint64_t{0} : stored_bits<regs::pmevcntr_el0_t<0>>(cpu);
  }

  [[nodiscard]] std::uint64_t type_bits(unsigned slot) const {
    if (slot >= cycle_slot) {
      return stored_bits<regs::pmccfiltr_el0_t>(cpu);
    }
    const std::uint64_t beyond_8_bits =
        event_number_bits & ~generated::constants::largest_event_before_v3;
    return stored_bits<pmevtyper>(cpu) & ~(slot % 2 == 0 ? row<pmevtyper::tlc>::mask : 0) &
           ~(cpu.has(feature_bit::v3) ? 0 : beyond_8_bits);
  }

  [[nodiscard]] std::uint64_t control_bits() const {
    const bool can_prohibit = cpu.has(feature_bit::el3) ||
                              cpu.has(feature_bit::p1 | feature_bit::el2) ||
                              !cpu.has(feature_bit::v3);
    return stored_bits<pmcr>(cpu) & ~(can_prohibit ? 0 : row<pmcr::dp>::mask);
  }
};

}  // namespace pmu::host::detail
