// What came after the base PMUv3.
#pragma once

#include "rig.hpp"

namespace model_test {

TEST_CASE("the ID registers follow the profile") {
  rig cpu{newest.with(feature::mtpmu)};
  CHECK(cpu.mrs(id_aa64pfr0_el1) == 0x0010'0010'0000'1100);
  CHECK(cpu.mrs(id_aa64dfr0_el1) == 0x1001'0000'0001'0900);
  CHECK(cpu.mrs(id_aa64dfr1_el1) == 0x10'0000'0000);
  CHECK(cpu.mrs(pmmir_el1) == 0x02C00000);
  CHECK(cpu.mrs(pmcr_el0) == 0x3000);
  CHECK(rig{pmu::neoverse_n1}.mrs(id_aa64dfr0_el1) == 0x400);
  CHECK(rig{pmu::neoverse_n1}.mrs(midr_el1) == 0x4100D0C0);
}

TEST_CASE("event numbers have 16 bits") {
  rig cpu{pmu::pmuv3.with(feature::p1)};
  cpu.set_implemented(0x401F, true);
  cpu.msr(pmevtyper_el0<0>, 0x401F);
  cpu.start();
  cpu.cycle({{0x401F, 3}, {0x1F, 10}});
  CHECK(cpu.mrs(pmevcntr_el0<0>) == 3);
  CHECK((cpu.mrs(pmceid0_el0) >> 63) == 1);
}

TEST_CASE("LP and HLP move the overflow to 2^64, and end CHAIN") {
  const auto run = [](std::uint64_t lp, std::uint64_t hlp, std::uint64_t flags) {
    rig cpu{newest};
    cpu.govern(0, 2 | 1 << 7 | hlp << 26);
    cpu.enter(non_secure & el2);
    cpu.msr(pmevtyper_el0<0>, loads);
    cpu.msr(pmevtyper_el0<1>, 0x0800001E);
    cpu.msr(pmevtyper_el0<2>, loads);
    cpu.start(1 | lp << 7);
    cpu.inject(event::ld_retired, 5'000'000'000);
    CHECK(cpu.mrs(pmevcntr_el0<0>) == 5'000'000'000);
    CHECK(cpu.mrs(pmevcntr_el0<1>) == 1 - lp);
    CHECK(cpu.mrs(pmovsclr_el0) == flags);
    cpu.inject(event::ld_retired, all);
    CHECK((cpu.mrs(pmovsclr_el0) & 0b101) == 0b101);
  };
  run(1, 0, 0b100);
  run(0, 1, 0b001);
}

TEST_CASE("a freeze falls on the overflowing event, and on its own range only") {
  for (const std::uint64_t dp : {0U, 1U}) {
    rig cpu{newest};
    cpu.govern(0, 2 | 1 << 7 | 1 << 29);
    cpu.enter(non_secure & el2);
    cpu.msr(pmevtyper_el0<0>, everywhere | 0x11);
    cpu.msr(pmevtyper_el0<1>, everywhere | 0x11);
    cpu.msr(pmevtyper_el0<2>, everywhere | 0x11);
    cpu.msr(pmccfiltr_el0, everywhere);
    cpu.msr(pmevcntr_el0<0>, (1ULL << 32) - 1'000'003);
    cpu.start(0x241 | dp << 5);
    cpu.inject(event::cpu_cycles, 9'000'000'000);
    CHECK(cpu.mrs(pmevcntr_el0<1>) == 1'000'003);
    CHECK(cpu.mrs(pmevcntr_el0<2>) == 1ULL << 32);
    CHECK(cpu.mrs(pmccntr_el0) == (dp == 1 ? 1'000'003 : 9'000'000'000));
    cpu.msr(pmovsclr_el0, 1);
    cpu.cycle();
    CHECK(cpu.mrs(pmevcntr_el0<1>) == 1'000'004);
    CHECK(cpu.mrs(pmevcntr_el0<2>) == 1ULL << 32);
  }
}

/// Counter 1 compares loads with 2, and counter 0 counts 100 stores in each cycle.
inline std::uint64_t over_a_pattern(std::uint64_t tc, std::uint64_t te, std::uint64_t tlc = 0) {
  rig cpu{newest};
  cpu.msr(pmevtyper_el0<0>, stores);
  cpu.msr(pmevtyper_el0<1>, loads | 2ULL << 32 | tlc << 54 | te << 60 | tc << 61);
  cpu.start();
  for (const std::uint64_t increment : {0U, 2U, 2U, 5U, 1U, 2U, 0U, 7U}) {
    cpu.cycle({{event::ld_retired, increment}, {event::st_retired, 100}});
  }
  return cpu.mrs(pmevcntr_el0<1>);
}

TEST_CASE("thresholds, edges and links") {
  const std::uint64_t levels[] = {13, 5, 6, 3, 18, 5, 1, 3};
  const std::uint64_t edges[] = {0, 3, 4, 2, 0, 3, 6, 3};
  for (std::uint64_t tc = 0; tc < 8; ++tc) {
    CAPTURE(tc);
    CHECK(over_a_pattern(tc, 0) == levels[tc]);
    CHECK(over_a_pattern(tc, 1) == edges[tc]);
  }
  CHECK(over_a_pattern(4, 0, 1) == 318);
  CHECK(over_a_pattern(4, 0, 2) == 500);
  CHECK(over_a_pattern(5, 1, 2) == 300);
}

TEST_CASE("each injected event is a cycle of its own") {
  rig cpu{newest};
  cpu.msr(pmevtyper_el0<0>, loads | 2ULL << 32 | 5ULL << 61);
  cpu.msr(pmevtyper_el0<1>, loads | 1ULL << 32 | 1ULL << 60 | 5ULL << 61);
  cpu.start();
  cpu.inject(event::ld_retired, 1'000'000'000);
  cpu.inject(event::st_retired);
  cpu.inject(event::ld_retired, 1'000'000'000);
  CHECK(cpu.mrs(pmevcntr_el0<0>) == 0);
  CHECK(cpu.mrs(pmevcntr_el0<1>) == 2);
}

TEST_CASE("the instruction counter has its own filter, and only PMZR zeroes it") {
  rig cpu{newest};
  cpu.govern(1 << 7);
  cpu.msr(pmicfiltr_el0, 0xD0400003);
  CHECK(cpu.mrs(pmicfiltr_el0) == 0xD0400008);
  cpu.start();
  cpu.enter(non_secure & el0);
  cpu.inject(event::inst_retired, 1ULL << 33);
  cpu.enter(non_secure & el1);
  cpu.inject(event::inst_retired, 5);
  cpu.msr(pmcr_el0, 0x7);
  CHECK(cpu.mrs(pmicntr_el0) == 1ULL << 33);
  CHECK(cpu.mrs(pmovsclr_el0) == 0);
  cpu.msr(pmswinc_el0, 0b11);
  cpu.msr(pmzr_el0, instruction_bit | 0b01);
  CHECK(cpu.mrs(pmicntr_el0) == 0);
  CHECK(cpu.mrs(pmevcntr_el0<0>) == 0);
  CHECK(cpu.mrs(pmevcntr_el0<1>) == 1);
}

TEST_CASE("the highest level that does not defer decides on snapshots") {
  const auto captures = [](std::uint64_t monitor, std::uint64_t hypervisor, std::uint64_t own) {
    rig cpu{newest};
    cpu.govern(monitor << 30, 6 | hypervisor << 30);
    cpu.msr(oslar_el1, 0);
    cpu.msr(pmecr_el1, own << 3);
    cpu.msr(pmccntr_el0, 77);
    cpu.msr(pmsscr_el1, 1);
    const bool captured = cpu.mrs(pmccntsvr_el1) == 77;
    CHECK(cpu.mrs(pmsscr_el1) == (captured ? 0 : 1ULL << 32));
    return captured;
  };
  CHECK(captures(3, 0, 0));
  CHECK(captures(1, 3, 0));
  CHECK(captures(1, 1, 3));
  CHECK_FALSE(captures(0, 3, 3));
  CHECK_FALSE(captures(1, 2, 3));
  CHECK_FALSE(captures(1, 1, 2));
}

TEST_CASE("a disabled capture leaves NC as it was, and a prohibited one sets it") {
  rig cpu{newest};
  cpu.govern(3ULL << 30);
  cpu.msr(pmsscr_el1, 1);
  CHECK(cpu.mrs(pmsscr_el1) == 1ULL << 32);  // A cold reset sets the OS lock.
  cpu.msr(oslar_el1, 0);
  cpu.msr(pmsscr_el1, 1);
  cpu.msr(pmccntr_el0, 77);
  std::uint64_t state = 0;
  SUBCASE("the OS lock") { cpu.msr(oslar_el1, 1); }
  SUBCASE("disabled") { cpu.govern(0); }
  SUBCASE("prohibited") {
    cpu.govern(2ULL << 30);
    state = 1ULL << 32;
  }
  cpu.msr(pmsscr_el1, 1);
  CHECK(cpu.mrs(pmsscr_el1) == state);
  CHECK(cpu.mrs(pmccntsvr_el1) == 0);
}

TEST_CASE("a delayed snapshot is taken when it is done") {
  rig cpu{newest};
  cpu.govern(3ULL << 30);
  cpu.msr(oslar_el1, 0);
  cpu.set_snapshot_delay(2);
  cpu.msr(pmsscr_el1, 1);
  cpu.msr(pmevcntr_el0<3>, 9);
  CHECK((cpu.mrs(pmsscr_el1) & 1) == 1);
  CHECK((cpu.mrs(pmsscr_el1) & 1) == 1);
  CHECK(cpu.mrs(pmevcntsvr_el1<3>) == 0);
  CHECK(cpu.mrs(pmsscr_el1) == 0);
  cpu.msr(pmevcntr_el0<3>, 10);
  CHECK(cpu.mrs(pmevcntsvr_el1<3>) == 9);
}

}  // namespace model_test
