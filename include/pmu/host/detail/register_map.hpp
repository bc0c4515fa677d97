// Finds the register behind an encoding or an offset.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include <pmu/host/bus.hpp>
#include <pmu/host/detail/state.hpp>

namespace pmu::host::detail {

/// What a register does. Those with one role differ in their slot: a counter or a `counter_mask`.
enum class role {
  count,
  type,
  captured,
  selected_count,
  selected_type,
  selection,
  control,
  set,
  clear,
  software_increment,
  zero,
  user_enables,
  user_counters,
  snapshot_control,
  common_events,
  hypervisor_control,
  monitor_control,
  os_lock,
  os_lock_status,
  software_lock,
  software_lock_status,
  plain,  ///< It only holds a value, as does any register that has no row of its own below.
};

struct register_entry {
  std::string_view name;
  role does;
  unsigned slot;
  bool upper_half;  ///< In the memory-mapped view.
  describe::memory_view memory;
  describe::system_view system;
  std::uint64_t needs;
  std::uint64_t reset;
  pmu::detail::register_masks masks;
  std::uint64_t (*stored)(const profile&);
};

template <class Register>
constexpr register_entry entry(role does, unsigned slot = 0, bool upper_half = false) {
  using layout = typename Register::Layout;
  return {layout::name,
          does,
          slot,
          upper_half,
          layout::memory,
          layout::system,
          layout::needs,
          layout::reset.bits,
          pmu::detail::masks<layout>,
          stored_bits<Register>};
}

template <class... Any, unsigned... Slot>
std::vector<register_entry> list_registers(describe::list<Any...>,
                                           std::integer_sequence<unsigned, Slot...>) {
  using namespace regs;
  return {
      entry<pmevcntr_el0_t<Slot>>(role::count, Slot)...,
      entry<pmevtyper_el0_t<Slot>>(role::type, Slot)...,
      entry<pmevtyper_el0_hi_t<Slot>>(role::type, Slot, true)...,
      entry<pmevcntsvr_el1_t<Slot>>(role::captured, Slot)...,
      entry<pmccntr_el0_t>(role::count, cycle_slot),
      entry<pmccntr_el0_lo_t>(role::count, cycle_slot),
      entry<pmccntr_el0_hi_t>(role::count, cycle_slot, true),
      entry<pmccfiltr_el0_t>(role::type, cycle_slot),
      entry<pmccntsvr_el1_t>(role::captured, cycle_slot),
      entry<pmicntr_el0_t>(role::count, instruction_slot),
      entry<pmicfiltr_el0_t>(role::type, instruction_slot),
      entry<pmicntsvr_el1_t>(role::captured, instruction_slot),
      entry<pmxevcntr_el0_t>(role::selected_count),
      entry<pmxevtyper_el0_t>(role::selected_type),
      entry<pmselr_el0_t>(role::selection),
      entry<pmcr_el0_t>(role::control),
      entry<pmcntenset_el0_t>(role::set, enables),
      entry<pmcntenclr_el0_t>(role::clear, enables),
      entry<pmintenset_el1_t>(role::set, interrupt_enables),
      entry<pmintenclr_el1_t>(role::clear, interrupt_enables),
      entry<pmovsset_el0_t>(role::set, overflows),
      entry<pmovsclr_el0_t>(role::clear, overflows),
      entry<pmswinc_el0_t>(role::software_increment),
      entry<pmzr_el0_t>(role::zero),
      entry<pmuserenr_el0_t>(role::user_enables),
      entry<pmuacr_el1_t>(role::user_counters),
      entry<pmsscr_el1_t>(role::snapshot_control),
      entry<pmceid0_el0_t>(role::common_events, 0),
      entry<pmceid1_el0_t>(role::common_events, 1),
      entry<mdcr_el2_t>(role::hypervisor_control),
      entry<mdcr_el3_t>(role::monitor_control),
      entry<oslar_el1_t>(role::os_lock),
      entry<oslsr_el1_t>(role::os_lock_status),
      entry<pmlar_t>(role::software_lock),
      entry<pmlsr_t>(role::software_lock_status),
      entry<Any>(role::plain)...,
  };
}

inline const std::vector<register_entry>& all_registers() {
  static const auto all =
      list_registers(regs::All{}, std::make_integer_sequence<unsigned, cycle_slot>{});
  return all;
}

constexpr bool is_of_one_counter(role does) {
  return does == role::count || does == role::type || does == role::captured;
}

/// Null if this core has no register there.
inline const register_entry* find_register(const state& hardware, const location& at) {
  for (const register_entry& one : all_registers()) {
    if (at.memory_mapped ? one.memory.bits == at.bits && one.memory.offset == at.address
                         : one.system.op0 != 0 && encoding_of(one.system) == at.address) {
      const bool no_counter =
          is_of_one_counter(one.does) && (hardware.all_counters() & bit(one.slot)) == 0;
      // The model's bus has one name for the cycle counter, whatever its width.
      const bool is_cycle_count = one.does == role::count && one.slot == cycle_slot;
      return (is_cycle_count || hardware.cpu.has(one.needs)) && !no_counter ? &one : nullptr;
    }
  }
  return nullptr;
}

}  // namespace pmu::host::detail
