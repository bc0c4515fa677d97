// The registers in which the modelled core describes itself.
#pragma once

#include <algorithm>
#include <cstdint>

#include <pmu/cpu/detail/generated/constants.hpp>
#include <pmu/host/detail/state.hpp>

namespace pmu::host::detail {

inline void set_mpidr(state& hardware, std::uint64_t bits) {
  hardware[regs::mpidr_el1] = hardware[regs::pmdevaff0] = bits;
  hardware[regs::pmdevaff1] = bits >> regs::pmdevaff0_t::Layout::bits;
}

/// The MPIDR_EL1 of a core in the first cluster.
inline std::uint64_t affinity_of(const state& hardware, std::uint64_t core_number) {
  using mpidr = regs::mpidr_el1_t;
  const std::uint64_t in_aff1 = put<mpidr::mt>(1) | core_number << row<mpidr::aff1>::lsb;
  return regs::pmdevaff0_t::Layout::reset.bits | (hardware.model->mpidr_mt ? in_aff1 : core_number);
}

/// PMCR_EL0.IMP and IDCODE.
inline std::uint64_t control_id(const state& hardware) {
  const describe::core_facts& model = *hardware.model;
  return hardware.cpu.has(feature_bit::p7)
             ? 0
             : put<pmcr::imp>(model.identity.implementer) | put<pmcr::idcode>(model.idcode);
}

template <class Versions>
unsigned pmu_version(const profile& cpu) {
  using version = Versions;
  const auto from = [&](std::uint64_t needs, auto named) {
    return cpu.has(needs) ? number_of(named) : 0;
  };
  return std::max({from(0, version::pmuv3), from(feature_bit::p1, version::p1),
                   from(feature_bit::p4, version::p4), from(feature_bit::p5, version::p5),
                   from(feature_bit::p7, version::p7), from(feature_bit::p8, version::p8),
                   from(feature_bit::p9, version::p9)});
}

/// As on the Cortex-R5, a PMUv1 does not show.
inline void set_aarch32_identity(state& hardware) {
  using pfr1 = regs::id_pfr1_el1_t;
  using dfr0 = regs::id_dfr0_el1_t;
  const profile& cpu = hardware.cpu;
  const unsigned before_v3 = cpu.has(feature_bit::v2) ? number_of(dfr0::perfmon.pmuv2) : 0;
  hardware[regs::id_dfr0_el1] = put<dfr0::perfmon>(
      cpu.has(feature_bit::v3) ? pmu_version<decltype(dfr0::perfmon)>(cpu) : before_v3);
  hardware[regs::id_pfr1_el1] = put<pfr1::security>(cpu.has(feature_bit::el3)) |
                                put<pfr1::virtualization>(cpu.has(feature_bit::el2));
}

inline void set_identity(state& hardware) {
  using namespace regs;
  using namespace feature_bit;
  using pfr0 = id_aa64pfr0_el1_t;
  using dfr0 = id_aa64dfr0_el1_t;
  const profile& cpu = hardware.cpu;
  hardware[midr_el1] = put<midr_el1_t::implementer>(hardware.model->identity.implementer) |
                       put<midr_el1_t::partnum>(hardware.model->identity.part);
  hardware[id_aa64pfr0_el1] = put<pfr0::el2>(cpu.has(feature_bit::el2)) |
                              put<pfr0::el3>(cpu.has(feature_bit::el3)) |
                              put<pfr0::sel2>(cpu.has(sel2)) | put<pfr0::rme>(cpu.has(rme));
  hardware[id_aa64dfr0_el1] = put<dfr0::pmuver>(pmu_version<decltype(dfr0::pmuver)>(cpu)) |
                              put<dfr0::pmss>(cpu.has(ss)) | put<dfr0::mtpmu>(cpu.has(mtpmu)) |
                              put<dfr0::hpmn0>(cpu.has(hpmn0));
  hardware[id_aa64dfr1_el1] = put<id_aa64dfr1_el1_t::pmicntr>(cpu.has(icntr));
  hardware[pmmir_el1] =
      put<pmmir_el1_t::thwidth>(cpu.has(th) ? row<pmevtyper::th>::facts.width : 0) |
      put<pmmir_el1_t::edge>(cpu.has(th2) ? 2U : unsigned{cpu.has(edge)});
  // The model has PMCR_EL0.D and X on any core.
  hardware[pmcfgr] = (hardware[pmcfgr] & ~row<pmcfgr_t::n>::mask) | put<pmcfgr_t::n>(cpu.counters) |
                     put<pmcfgr_t::ccd>(1) | put<pmcfgr_t::ex>(1);
  set_mpidr(hardware, affinity_of(hardware, 0));
  set_aarch32_identity(hardware);
}

/// PMCEID0_EL0 or PMCEID1_EL0.
inline std::uint64_t common_events(const state& hardware, unsigned which) {
  using pmceid = regs::pmceid0_el0_t;
  constexpr unsigned each = row<pmceid::id>::facts.width;
  constexpr std::uint64_t upper_events = generated::constants::first_upper_event;
  std::uint64_t bits = 0;
  for (unsigned position = 0; position < each; ++position) {
    const unsigned number = (which * each) + position;
    bits |= put<pmceid::id>(hardware.implemented[number] ? bit(position) : 0) |
            put<pmceid::idhi>(hardware.implemented[upper_events + number] ? bit(position) : 0);
  }
  return bits & pmu::detail::present_bits<pmceid::Layout>(hardware.cpu);
}

}  // namespace pmu::host::detail
