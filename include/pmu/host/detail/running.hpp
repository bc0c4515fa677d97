// Which counters advance in the current context.
#pragma once

#include <cstdint>

#include <pmu/host/detail/state.hpp>

namespace pmu::host::detail {

/// Bits that the core lacks are stored as 0, which is also how they act.
inline bool filter_passes(std::uint64_t type, context where) {
  const bool p = is_set<pmevtyper::p>(type);
  const bool u = is_set<pmevtyper::u>(type);
  const bool nsh = is_set<pmevtyper::nsh>(type);
  const auto by_level = [&](bool at_el0, bool at_el1, bool at_el2) {
    const bool passes[] = {at_el0, at_el1, at_el2, is_set<pmevtyper::m>(type) == p};
    return passes[where.level];
  };
  if (where.world == security::non_secure) {
    return by_level(is_set<pmevtyper::nsu>(type) == u, is_set<pmevtyper::nsk>(type) == p, nsh);
  }
  if (where.world == security::realm) {
    return by_level(is_set<pmevtyper::rlu>(type) == u, is_set<pmevtyper::rlk>(type) == p,
                    is_set<pmevtyper::rlh>(type) != nsh);
  }
  return by_level(!u, !p, is_set<pmevtyper::sh>(type) != nsh);
}

inline std::uint64_t globally_enabled(const state& hardware) {
  const std::uint64_t reserved = hardware.hypervisor_counters();
  return (is_set<pmcr::e>(hardware.control) ? ~reserved : 0) |
         (is_set<mdcr_el2::hpme>(hardware.hypervisor_control) ? reserved : 0);
}

inline std::uint64_t frozen(const state& hardware) {
  const std::uint64_t reserved = hardware.hypervisor_counters();
  const std::uint64_t others = ~reserved & ~bit(cycle_slot);
  std::uint64_t stopped = 0;
  if (is_set<pmcr::fzo>(hardware.control) && (hardware.masks[overflows] & others) != 0) {
    stopped |= ~reserved;
  }
  if (is_set<mdcr_el2::hpmfzo>(hardware.hypervisor_control) &&
      (hardware.masks[overflows] & reserved) != 0) {
    stopped |= reserved;
  }
  return stopped;
}

inline std::uint64_t prohibited(const state& hardware) {
  constexpr std::uint64_t all = ~std::uint64_t{0};
  if (!hardware.debug_enabled && !hardware.cpu.has(feature_bit::v2)) {
    return all;
  }
  const bool spme = is_set<mdcr_el3::spme>(hardware.monitor_control);
  const bool mpmx = is_set<mdcr_el3::mpmx>(hardware.monitor_control);
  if (hardware.now.level == 3) {
    if (!spme) {
      return all;
    }
    return mpmx ? ~hardware.hypervisor_counters() : 0;
  }
  if (hardware.now.world == security::secure && !spme && !mpmx) {
    return all;
  }
  const bool hidden =
      hardware.now.level == 2 && is_set<mdcr_el2::hpmd>(hardware.hypervisor_control);
  return hidden ? ~hardware.hypervisor_counters() : 0;
}

inline bool cycles_disabled(const state& hardware) {
  const bool at_el3 = hardware.now.level == 3;
  const bool trusted = at_el3 || hardware.now.world == security::secure;
  return (trusted && is_set<mdcr_el3::sccd>(hardware.monitor_control)) ||
         (at_el3 && is_set<mdcr_el3::mccd>(hardware.monitor_control)) ||
         (hardware.now.level == 2 && is_set<mdcr_el2::hccd>(hardware.hypervisor_control));
}

inline std::uint64_t counting(const state& hardware) {
  std::uint64_t stopped = prohibited(hardware) | frozen(hardware);
  if (!is_set<pmcr::dp>(hardware.control)) {
    stopped &= ~bit(cycle_slot);
  }
  if (cycles_disabled(hardware)) {
    stopped |= bit(cycle_slot);
  }
  std::uint64_t running = hardware.masks[enables] & globally_enabled(hardware) & ~stopped;
  for (unsigned slot = 0; slot < slots; ++slot) {
    if ((running & bit(slot)) != 0 && !filter_passes(hardware.counters[slot].type, hardware.now)) {
      running &= ~bit(slot);
    }
  }
  return running;
}

inline bool interrupt_level(const state& hardware) {
  return (hardware.masks[overflows] & hardware.masks[interrupt_enables] &
          globally_enabled(hardware)) != 0;
}

}  // namespace pmu::host::detail
