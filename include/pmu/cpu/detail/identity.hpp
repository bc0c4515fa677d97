// What a core's ID registers say of its PMU.
#pragma once

#include <cstdint>

#include <pmu/base/status.hpp>
#include <pmu/cpu/core.hpp>
#include <pmu/cpu/detail/midr.hpp>
#include <pmu/cpu/regs.hpp>
#include <pmu/cpu/unit.hpp>

namespace pmu {

/// Raw values, as read or as found in a dump.
struct id_registers {
  std::uint64_t midr_el1 = 0;
  std::uint64_t id_aa64dfr0_el1 = 0;
  std::uint64_t id_aa64dfr1_el1 = 0;
  std::uint64_t id_aa64pfr0_el1 = 0;
  std::uint64_t pmcr_el0 = 0;
  std::uint64_t pmmir_el1 = 0;
  bool aarch32 = false;  ///< Then these two stand in for the three that only AArch64 has.
  std::uint64_t id_dfr0_el1 = 0;
  std::uint64_t id_pfr1_el1 = 0;
};

namespace detail {

constexpr std::uint64_t version_of(const id_registers& ids) {
  return ids.aarch32 ? row<regs::id_dfr0_el1_t::perfmon>::from(ids.id_dfr0_el1)
                     : row<regs::id_aa64dfr0_el1_t::pmuver>::from(ids.id_aa64dfr0_el1);
}

constexpr status presence(const id_registers& ids) {
  constexpr auto versions = regs::id_aa64dfr0_el1.pmuver;
  if (version_of(ids) == number_of(versions.vendor)) {
    return status::vendor_pmu;
  }
  return version_of(ids) == number_of(versions.none) ? status::no_pmu : status::ok;
}

/// A PMUv1 may not show in ID_DFR0, so there the core's name vouches for it.
template <class Core>
constexpr status presence(const id_registers& ids) {
  constexpr describe::core_identity named = model_of<Core>::facts.identity;
  const bool vouched = !Core::has(feature::v2) && named.part != 0 && is_model(named, ids.midr_el1);
  return vouched ? status::ok : presence(ids);
}

constexpr std::uint64_t when(bool present, std::uint64_t feature) { return present ? feature : 0; }

/// The two execution states number the versions differently.
template <class Versions>
constexpr std::uint64_t versions_up_to(std::uint64_t version, Versions names) {
  namespace bit = feature_bit;
  const auto from = [&](auto name, std::uint64_t bits) {
    return when(version >= number_of(name), bits);
  };
  return from(names.pmuv3, bit::v2 | bit::v3) | from(names.p1, bit::p1) | from(names.p4, bit::p4) |
         from(names.p5, bit::p5) | from(names.p7, bit::p7) | from(names.p8, bit::p8) |
         from(names.p9, bit::p9);
}

/// All that AArch32 can see.
inline constexpr std::uint64_t aarch32_features =
    feature_bit::el2 | feature_bit::el3 | with_prerequisites(feature_bit::v3 | feature_bit::p9);

constexpr std::uint64_t features_in_aarch32(const id_registers& ids) {
  constexpr auto pfr1 = regs::id_pfr1_el1;
  constexpr auto versions = regs::id_dfr0_el1.perfmon;
  const value levels{pfr1, ids.id_pfr1_el1};
  const std::uint64_t of_pmu = versions_up_to(version_of(ids), versions) |
                               when(version_of(ids) >= number_of(versions.pmuv2), feature_bit::v2);
  return when(levels[pfr1.virtualization] != 0, feature_bit::el2) |
         when(levels[pfr1.security] != 0, feature_bit::el3) |
         when(presence(ids) == status::ok, of_pmu);
}

constexpr std::uint64_t features_of(const id_registers& ids) {
  if (ids.aarch32) {
    return features_in_aarch32(ids);
  }
  namespace bit = feature_bit;
  constexpr auto dfr0 = regs::id_aa64dfr0_el1;
  constexpr auto pfr0 = regs::id_aa64pfr0_el1;
  const value debug{dfr0, ids.id_aa64dfr0_el1};
  const value levels{pfr0, ids.id_aa64pfr0_el1};
  const value machine{regs::pmmir_el1, ids.pmmir_el1};
  const std::uint64_t of_core = when(levels[pfr0.el2] != 0, bit::el2) |
                                when(levels[pfr0.el3] != 0, bit::el3) |
                                when(levels[pfr0.sel2] != 0 && levels[pfr0.el3] != 0, bit::sel2) |
                                when(levels[pfr0.rme] != 0, bit::rme);
  const bool threads = debug[dfr0.mtpmu] != 0 &&
                       debug[dfr0.mtpmu] <= row<regs::id_aa64dfr0_el1_t::mtpmu>::largest / 2;
  const std::uint64_t of_pmu =
      versions_up_to(version_of(ids), dfr0.pmuver) |
      when(machine[regs::pmmir_el1.thwidth] != 0, bit::th) |
      when(machine[regs::pmmir_el1.edge] >= 1, bit::edge) |
      when(machine[regs::pmmir_el1.edge] >= 2, bit::th2) | when(debug[dfr0.pmss] != 0, bit::ss) |
      when(row<regs::id_aa64dfr1_el1_t::pmicntr>::from(ids.id_aa64dfr1_el1) != 0, bit::icntr) |
      when(threads, bit::mtpmu) | when(debug[dfr0.hpmn0] != 0, bit::hpmn0);
  return of_core | when(presence(ids) == status::ok, of_pmu);
}

/// It reads only registers that exist on the running core.
template <class Core, class Bus>
id_registers read_ids(Bus bus) {
  const peripheral<regs::Block, Bus> any{bus};
  id_registers ids;
  ids.midr_el1 = any.read(regs::midr_el1).bits();
  if constexpr (is_aarch32<Bus> || !Core::has(feature::v3)) {
    ids.aarch32 = true;
    ids.id_dfr0_el1 = any.read(regs::id_dfr0_el1).bits();
    ids.id_pfr1_el1 = any.read(regs::id_pfr1_el1).bits();
  } else {
    ids.id_aa64dfr0_el1 = any.read(regs::id_aa64dfr0_el1).bits();
    ids.id_aa64dfr1_el1 = any.read(regs::id_aa64dfr1_el1).bits();
    ids.id_aa64pfr0_el1 = any.read(regs::id_aa64pfr0_el1).bits();
  }
  if (presence<Core>(ids) == status::ok) {
    ids.pmcr_el0 = any.read(regs::pmcr_el0).bits();
  }
  if ((features_of(ids) & feature_bit::p4) != 0) {
    ids.pmmir_el1 = any.read(regs::pmmir_el1).bits();
  }
  return ids;
}

}  // namespace detail
}  // namespace pmu
