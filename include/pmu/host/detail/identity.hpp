// The registers in which the modelled core describes itself.
#pragma once

#include <cstdint>
#include <utility>

#include <pmu/host/detail/state.hpp>

namespace pmu::host::detail {

inline constexpr unsigned arm_implementer = number_of(regs::midr_el1_t::implementer_t::arm);

/// The bare architecture has no implementer and no part.
inline std::uint64_t main_id(const profile& cpu) {
  using midr = regs::midr_el1_t;
  for (const generated::core_facts& named : generated::cores) {
    if (named.bit == cpu.model) {
      return put<midr::implementer>(arm_implementer) | put<midr::partnum>(named.part);
    }
  }
  return 0;
}

/// The MPIDR_EL1 of a core in the first cluster. Cores that set MT have their number in Aff1.
inline std::uint64_t affinity_of(const profile& cpu, std::uint64_t core_number) {
  namespace named = generated::core_bit;
  const bool mt = (cpu.model & (named::cortex_a55 | named::cortex_a76 | named::neoverse_n1)) != 0;
  return regs::pmdevaff0_t::Layout::reset.bits | (mt ? bit(24) | core_number << 8 : core_number);
}

/// PMCR_EL0.IMP and IDCODE. The code does not follow from the part number.
inline std::uint64_t control_id(const profile& cpu) {
  constexpr unsigned cortex_a53_code = 0x03;
  if (cpu.has(feature_bit::p7)) {
    return 0;
  }
  return put<pmcr::imp>(get<regs::midr_el1_t::implementer>(main_id(cpu))) |
         put<pmcr::idcode>(cpu.model == generated::core_bit::cortex_a53 ? cortex_a53_code : 0);
}

inline std::uint64_t processor_features(const profile& cpu) {
  using pfr0 = regs::id_aa64pfr0_el1_t;
  return put<pfr0::el2>(cpu.has(feature_bit::el2)) | put<pfr0::el3>(cpu.has(feature_bit::el3)) |
         put<pfr0::sel2>(cpu.has(feature_bit::sel2)) | put<pfr0::rme>(cpu.has(feature_bit::rme));
}

inline unsigned pmu_version(const profile& cpu) {
  using version = regs::id_aa64dfr0_el1_t::pmuver_t;
  constexpr std::pair<std::uint64_t, unsigned> newest_first[] = {
      {feature_bit::p9, number_of(version::p9)}, {feature_bit::p8, number_of(version::p8)},
      {feature_bit::p7, number_of(version::p7)}, {feature_bit::p5, number_of(version::p5)},
      {feature_bit::p4, number_of(version::p4)}, {feature_bit::p1, number_of(version::p1)}};
  for (const auto& [needs, number] : newest_first) {
    if (cpu.has(needs)) {
      return number;
    }
  }
  return number_of(version::pmuv3);
}

inline std::uint64_t debug_features(const profile& cpu) {
  using dfr0 = regs::id_aa64dfr0_el1_t;
  return put<dfr0::pmuver>(pmu_version(cpu)) | put<dfr0::pmss>(cpu.has(feature_bit::ss)) |
         put<dfr0::mtpmu>(cpu.has(feature_bit::mtpmu)) |
         put<dfr0::hpmn0>(cpu.has(feature_bit::hpmn0));
}

inline std::uint64_t more_debug_features(const profile& cpu) {
  return put<regs::id_aa64dfr1_el1_t::pmicntr>(cpu.has(feature_bit::icntr));
}

inline std::uint64_t machine_id(const profile& cpu) {
  using pmmir = regs::pmmir_el1_t;
  const unsigned edge = cpu.has(feature_bit::th2) ? 2U : unsigned{cpu.has(feature_bit::edge)};
  return put<pmmir::thwidth>(cpu.has(feature_bit::th) ? row<pmevtyper::th>::facts.width : 0) |
         put<pmmir::edge>(edge);
}

/// PMCEID0_EL0 or PMCEID1_EL0.
inline std::uint64_t common_events(const state& hardware, unsigned which) {
  using pmceid = regs::pmceid0_el0_t;
  constexpr unsigned each = row<pmceid::id>::facts.width;
  constexpr unsigned upper_events = 0x4000;
  std::uint64_t bits = 0;
  for (unsigned position = 0; position < each; ++position) {
    const unsigned number = (which * each) + position;
    bits |= put<pmceid::id>(hardware.implemented[number] ? bit(position) : 0) |
            put<pmceid::idhi>(hardware.implemented[upper_events + number] ? bit(position) : 0);
  }
  return bits & pmu::detail::present_bits<pmceid::Layout>(hardware.cpu);
}

}  // namespace pmu::host::detail
