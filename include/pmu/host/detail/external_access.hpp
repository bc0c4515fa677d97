// The memory-mapped PMU block, and the part of the debug block that guards it.
#pragma once

#include <cstdint>
#include <string>

#include <pmu/cpu/detail/generated/debug0.hpp>
#include <pmu/host/bus.hpp>
#include <pmu/host/detail/register_file.hpp>

namespace pmu::host::detail {

namespace debug_regs = generated::regs::debug0;

inline void bus_error_if(bool refused, const location& at, const char* reason) {
  if (refused) {
    throw bus_error{"Bus error on " + at.name + ": " + reason};
  }
}

inline void check_core_responds(const state& hardware, const location& at) {
  bus_error_if(!hardware.external.powered, at, "the core is powered down.");
  bus_error_if(hardware.external.double_lock, at, "the OS double lock is set.");
}

inline const register_entry& admit_external(const state& hardware, const location& at) {
  // The lock and ID registers are the last in the block, and always answer.
  if (at.address < offset_of<regs::pmdevaff0_t>) {
    check_core_responds(hardware, at);
    bus_error_if(hardware.external.os_lock, at, "the OS lock is set.");
    bus_error_if(is_set<mdcr_el3::epmad>(hardware.monitor_control), at, "MDCR_EL3.EPMAD is set.");
  }
  const register_entry* found = find_register(hardware, at);
  bus_error_if(found == nullptr, at, "the block has no register of that width there.");
  return *found;
}

/// No context applies. A software increment may or may not work here, so none does.
inline view external_view(const state& hardware) {
  return {hardware.all_counters(), hardware.all_counters(), 0, 0};
}

constexpr unsigned shift_of(const register_entry& target) {
  return target.upper_half ? target.memory.bits : 0;
}

inline std::uint64_t load_external(state& hardware, const location& from) {
  const register_entry& source = admit_external(hardware, from);
  return (read_register(hardware, source, external_view(hardware)) >> shift_of(source)) &
         ones(from.bits);
}

inline void store_external(state& hardware, const location& to, std::uint64_t bits) {
  const register_entry& target = admit_external(hardware, to);
  if (hardware.external.software_lock && target.does != role::software_lock) {
    return;
  }
  const std::uint64_t half = ones(to.bits) << shift_of(target);
  const std::uint64_t other_half =
      is_of_one_counter(target.does)
          ? read_register(hardware, target, external_view(hardware)) & ~half
          : 0;
  write_register(hardware, target, external_view(hardware),
                 other_half | ((bits << shift_of(target)) & half));
}

template <class Register>
bool reaches(const location& at) {
  return at.address == offset_of<Register> && at.bits == Register::Layout::memory.bits;
}

inline std::uint64_t load_debug(const state& hardware, const location& from) {
  using edprsr = debug_regs::edprsr_t;
  bus_error_if(!reaches<edprsr>(from), from, "of the debug block, only EDPRSR can be read.");
  return put<edprsr::pu>(hardware.external.powered) | put<edprsr::oslk>(hardware.external.os_lock) |
         put<edprsr::dlk>(hardware.external.double_lock) |
         put<edprsr::epmad>(is_set<mdcr_el3::epmad>(hardware.monitor_control));
}

inline void store_debug(state& hardware, const location& to, std::uint64_t bits) {
  if (reaches<debug_regs::edlar_t>(to)) {
    hardware.external.debug_software_lock = bits != number_of(debug_regs::edlar.key.unlock);
    return;
  }
  bus_error_if(!reaches<debug_regs::oslar_el1_t>(to), to,
               "of the debug block, only EDLAR and OSLAR_EL1 can be written.");
  check_core_responds(hardware, to);
  if (!hardware.external.debug_software_lock) {
    hardware.external.os_lock = is_set<debug_regs::oslar_el1_t::oslk>(bits);
  }
}

}  // namespace pmu::host::detail
