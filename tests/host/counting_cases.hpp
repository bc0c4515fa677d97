// Registers, filters, enables, widths and overflow.
#pragma once

#include <stdexcept>

#include "rig.hpp"

namespace model_test {

/// The contexts in which counter 0, or else the cycle counter, advances.
inline std::string where_counted(rig& cpu, bool cycles = false) {
  std::string found;
  const auto visit = [&](auto context, const char* name) {
    const auto total = [&] { return cycles ? cpu.mrs(pmccntr_el0) : cpu.mrs(pmevcntr_el0<0>); };
    const std::uint64_t before = total();
    try {
      cpu.enter(context);
    } catch (const std::invalid_argument&) {
      return;
    }
    cpu.cycle({{event::ld_retired, 1}});
    cpu.enter(non_secure & el1);
    found += total() == before ? "" : (found.empty() ? "" : " ") + std::string{name};
  };
  visit(secure & el0, "S0");
  visit(secure & el1, "S1");
  visit(secure & el2, "S2");
  visit(non_secure & el0, "N0");
  visit(non_secure & el1, "N1");
  visit(non_secure & el2, "N2");
  visit(realm & el0, "R0");
  visit(realm & el1, "R1");
  visit(realm & el2, "R2");
  visit(el3, "EL3");
  return found;
}

inline std::string filtered(rig& cpu, std::uint64_t filter) {
  cpu.msr(pmevtyper_el0<0>, filter | 0x06);
  cpu.start();
  return where_counted(cpu);
}

TEST_CASE("a Cortex-A53 describes itself and keeps only its own bits") {
  rig cpu{pmu::cortex_a53};
  CHECK(cpu.mrs(pmcr_el0) == 0x41033000);
  CHECK(cpu.mrs(midr_el1) == 0x4100D030);
  CHECK(cpu.mrs(id_aa64pfr0_el1) == 0x1100);
  CHECK(cpu.mrs(id_aa64dfr0_el1) == 0x100);
  CHECK(cpu.mrs(pmceid0_el0) == 0x67FFBFFF);
  CHECK(cpu.mrs(pmceid1_el0) == 0);
  cpu.msr(pmevtyper_el0<5>, all);
  cpu.msr(pmevcntr_el0<5>, all);
  CHECK(cpu.mrs(pmevtyper_el0<5>) == 0xFC0003FF);
  CHECK(cpu.mrs(pmevcntr_el0<5>) == 0xFFFFFFFF);
  cpu.msr(pmcr_el0, all);
  CHECK(cpu.mrs(pmcr_el0) == 0x41033079);
}

TEST_CASE("a seed fills what is unknown at reset, and never enables the PMU") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    rig cpu{pmu::cortex_a53, seed};
    CHECK((cpu.mrs(pmcr_el0) & 0xFFFFFF87) == 0x41033000);
    CHECK((cpu.mrs(pmovsclr_el0) & ~0x8000003FULL) == 0);
    CHECK(cpu.mrs(pmccntr_el0) == rig{pmu::cortex_a53, seed}.mrs(pmccntr_el0));
    CHECK(cpu.mrs(pmccntr_el0) != rig{pmu::cortex_a53, seed + 1}.mrs(pmccntr_el0));
  }
}

TEST_CASE("set and clear registers share their state, and zeros do nothing") {
  rig cpu{pmu::cortex_a53};
  const auto check_pair = [&](auto set, auto clear) {
    CHECK(cpu.mrs(set) == 0);
    cpu.msr(set, all);
    cpu.msr(set, 0);
    CHECK(cpu.mrs(clear) == 0x8000003F);
    cpu.msr(clear, 0x5);
    CHECK(cpu.mrs(set) == 0x8000003A);
  };
  check_pair(pmcntenset_el0, pmcntenclr_el0);
  check_pair(pmintenset_el1, pmintenclr_el1);
  check_pair(pmovsset_el0, pmovsclr_el0);
}

TEST_CASE("filters") {
  rig a53{pmu::cortex_a53};
  a53.govern(1 << 17);
  CHECK(filtered(a53, 0x08000000) == "S0 S1 N0 N1 N2 EL3");
  CHECK(filtered(a53, 0xC0000000).empty());
  CHECK(filtered(a53, 0xD0000000) == "N0");
  CHECK(filtered(a53, 0x64000000) == "S1");
  CHECK(filtered(a53, 0xA0000000) == "S0 N0 N1");
  CHECK(filtered(a53, 0x30000000) == "S0 S1 EL3");

  rig realms{newest};
  realms.govern(1 << 17);
  CHECK(filtered(realms, 0xC0200000) == "R0");
  CHECK(filtered(realms, 0xC0400000) == "R1");
  CHECK(filtered(realms, 0xC0100000) == "R2");
  CHECK(filtered(realms, 0xC1000000) == "S2");
  CHECK(filtered(realms, 0xC8000000) == "S2 N2 R2");
  CHECK(filtered(realms, 0xC9100000) == "N2");

  rig no_el3{pmu::pmuv3.without(feature::el3)};
  CHECK(filtered(no_el3, 0xD0000000).empty());
  CHECK(filtered(no_el3, 0x80000000) == "N0");
}

TEST_CASE("a context must be exactly one that the core has") {
  rig cpu{pmu::cortex_a53};
  CHECK_THROWS_AS(cpu.enter(el0), std::invalid_argument);
  CHECK_THROWS_AS(cpu.enter(secure & el2), std::invalid_argument);
  CHECK_THROWS_AS(cpu.enter(pmu::root), std::invalid_argument);
  CHECK_THROWS_AS(rig{newest}.enter(secure & el3), std::invalid_argument);
}

TEST_CASE("enables and prohibitions") {
  constexpr std::uint64_t spme = 1 << 17, sccd = 1 << 23, mccd = 1ULL << 34, mpmx = 1ULL << 35;
  constexpr std::uint64_t hpme = 1 << 7, hpmd = 1 << 17, hccd = 1 << 23, dp = 1 << 5;
  const auto counted_with = [](bool cycles, std::uint64_t monitor, std::uint64_t hypervisor,
                               std::uint64_t control) {
    rig cpu{newest.without(feature::rme)};
    cpu.govern(monitor, hypervisor);
    cpu.msr(pmevtyper_el0<0>, loads);
    cpu.msr(pmccfiltr_el0, everywhere);
    cpu.start(control);
    return where_counted(cpu, cycles);
  };
  CHECK(counted_with(false, 0, 6, 1) == "N0 N1 N2");
  CHECK(counted_with(false, spme, 6, 0).empty());
  CHECK(counted_with(false, mpmx, 6, 1) == "S0 S1 S2 N0 N1 N2");
  CHECK(counted_with(false, mpmx | spme, 6, 1) == "S0 S1 S2 N0 N1 N2");
  CHECK(counted_with(false, spme, 6 | hpmd, 1) == "S0 S1 N0 N1 EL3");
  CHECK(counted_with(false, spme | sccd | mccd, 6 | hccd, 1) == "S0 S1 S2 N0 N1 N2 EL3");
  CHECK(counted_with(true, 0, 6 | hpmd, 1) == "S0 S1 S2 N0 N1 N2 EL3");
  CHECK(counted_with(true, 0, 6 | hpmd, 1 | dp) == "N0 N1");
  CHECK(counted_with(true, spme | sccd, 6, 1) == "N0 N1 N2");
  CHECK(counted_with(true, spme | mccd, 6 | hccd, 1) == "S0 S1 N0 N1");

  rig cpu{newest};
  cpu.govern(spme | mpmx, 1 | hpmd);
  cpu.msr(pmevtyper_el0<1>, loads);
  cpu.start();
  cpu.inject(event::ld_retired, 100);
  cpu.govern(spme | mpmx, 1 | hpmd | hpme);
  cpu.start(0);
  cpu.inject(event::ld_retired, 1);
  cpu.enter(non_secure & el2);
  cpu.inject(event::ld_retired, 2);
  CHECK(cpu.mrs(pmevcntr_el0<1>) == 3);
}

TEST_CASE("a wrap sets the flag, and the interrupt is a level") {
  rig cpu{pmu::cortex_a53};
  cpu.msr(pmevtyper_el0<2>, loads);
  cpu.msr(pmevcntr_el0<2>, 0xFFFFFFF6);
  cpu.msr(pmintenset_el1, 1 << 2);
  cpu.start();
  cpu.inject(event::ld_retired, 9);
  CHECK_FALSE(cpu.interrupt());
  cpu.inject(event::ld_retired, 3);
  CHECK(cpu.mrs(pmevcntr_el0<2>) == 2);
  CHECK(cpu.mrs(pmccntr_el0) == 0);
  cpu.msr(pmcntenclr_el0, all);
  CHECK(cpu.interrupt());
  cpu.msr(pmcr_el0, 0x2);
  CHECK_FALSE(cpu.interrupt());
  CHECK(cpu.mrs(pmevcntr_el0<2>) == 0);
  cpu.msr(pmcr_el0, 0x1);
  CHECK(cpu.interrupt());
  cpu.msr(pmovsclr_el0, 1 << 2);
  CHECK_FALSE(cpu.interrupt());
}

TEST_CASE("the cycle counter is 64 bits wide whatever LC says, and D divides by 64") {
  const auto run = [](std::uint64_t control, std::uint64_t count, std::uint64_t flags) {
    rig cpu{pmu::cortex_a53};
    cpu.start(control);
    cpu.inject(event::cpu_cycles, 1ULL << 32);
    for (unsigned i = 0; i < 65; ++i) {
      cpu.cycle();
    }
    CHECK(cpu.mrs(pmccntr_el0) == count);
    CHECK(cpu.mrs(pmovsclr_el0) == flags);
  };
  run(0x01, 0x1'00000041, cycle_bit);
  run(0x41, 0x1'00000041, 0);
  run(0x09, 0x04000001, 0);
  run(0x49, 0x1'00000041, 0);
}

TEST_CASE("CHAIN counts the wraps of the even counter below") {
  rig cpu{pmu::cortex_a53};
  cpu.msr(pmevtyper_el0<0>, loads);
  cpu.msr(pmevtyper_el0<1>, 0x0800001E);
  cpu.msr(pmevtyper_el0<3>, loads);
  cpu.msr(pmevtyper_el0<4>, 0x0800001E);
  cpu.start();
  cpu.inject(event::ld_retired, 0x1234'00000007);
  CHECK(cpu.mrs(pmevcntr_el0<0>) == 7);
  CHECK(cpu.mrs(pmevcntr_el0<1>) == 0x1234);
  CHECK(cpu.mrs(pmevcntr_el0<4>) == 0);
  CHECK(cpu.mrs(pmovsclr_el0) == 0b1001);
  cpu.msr(pmevtyper_el0<1>, 0xD000001E);
  cpu.inject(event::ld_retired, 1ULL << 32);
  CHECK(cpu.mrs(pmevcntr_el0<1>) == 0x1234);
  CHECK_THROWS_AS(cpu.inject(event::chain), std::invalid_argument);
}

TEST_CASE("a software increment reaches only the named counters that count it") {
  rig cpu{pmu::cortex_a53};
  cpu.msr(pmevtyper_el0<1>, loads);
  cpu.start();
  cpu.msr(pmswinc_el0, 0b011);
  CHECK(cpu.mrs(pmevcntr_el0<0>) == 1);
  CHECK(cpu.mrs(pmevcntr_el0<1>) == 0);
  CHECK(cpu.mrs(pmevcntr_el0<2>) == 0);
}

TEST_CASE("an unimplemented event counts nothing") {
  rig cpu{pmu::cortex_a53};
  cpu.msr(pmevtyper_el0<0>, 0x21);
  cpu.start();
  cpu.inject(0x21, 5);
  cpu.set_implemented(pmu::raw_event(pmu::constant<0x21>), true);
  cpu.inject(0x21, 2);
  CHECK(cpu.mrs(pmevcntr_el0<0>) == 2);
  CHECK(cpu.mrs(pmceid1_el0) == 2);
  CHECK_THROWS_AS(cpu.inject(0x10000), std::invalid_argument);
  CHECK_THROWS_AS(cpu.cycle({{event::cpu_cycles, 2}}), std::invalid_argument);
}

}  // namespace model_test
