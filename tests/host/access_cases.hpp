// Who may reach the system registers.
#pragma once

#include "rig.hpp"

namespace model_test {

inline void grant(rig& cpu, std::uint64_t bits) {
  cpu.enter(non_secure & el1);
  cpu.msr(pmuserenr_el0, bits);
  cpu.enter(non_secure & el0);
}

TEST_CASE("undefined accesses") {
  rig cpu{pmu::cortex_a53};
  CHECK(cpu.reading(pmevcntr_el0<6>) == "undefined");
  CHECK(cpu.reading(pmswinc_el0) == "undefined");
  CHECK(cpu.writing(pmceid0_el0) == "undefined");
  CHECK(cpu.reading(pmmir_el1) == "undefined");
  CHECK(cpu.reading(mdcr_el2) == "undefined");
  grant(cpu, 0xF);
  CHECK(cpu.writing(pmuserenr_el0) == "undefined");
  CHECK(cpu.writing(pmintenset_el1) == "undefined");
}

TEST_CASE("each bit of PMUSERENR grants its own accesses") {
  rig cpu{pmu::cortex_a53};
  for (unsigned bits = 0; bits < 16; ++bits) {
    CAPTURE(bits);
    grant(cpu, bits);
    const auto needs = [&](unsigned any) { return std::string{(bits & any) != 0 ? "ok" : "EL1"}; };
    CHECK(cpu.mrs(pmuserenr_el0) == bits);
    CHECK(cpu.reading(pmcr_el0) == needs(0b0001));
    CHECK(cpu.writing(pmswinc_el0) == needs(0b0011));
    CHECK(cpu.reading(pmccntr_el0) == needs(0b0101));
    CHECK(cpu.writing(pmccntr_el0) == needs(0b0001));
    CHECK(cpu.reading(pmevcntr_el0<0>) == needs(0b1001));
    CHECK(cpu.reading(pmxevcntr_el0) == needs(0b1001));
    CHECK(cpu.writing(pmselr_el0) == needs(0b1001));
    CHECK(cpu.reading(pmxevtyper_el0) == needs(0b0001));
  }
}

TEST_CASE("with UEN, EL0 sees the counters in PMUACR") {
  constexpr std::uint64_t en = 1, sw = 2, cr = 4, er = 8, uen = 16, ir = 32, tid = 64;
  rig cpu{newest};
  cpu.govern(1 << 7);
  cpu.msr(pmuacr_el1, instruction_bit | cycle_bit | 0b01);
  cpu.msr(pmevcntr_el0<1>, 50);
  cpu.start();

  grant(cpu, en);
  CHECK(cpu.reading(pmicntr_el0) == "EL1");
  grant(cpu, en | uen | tid);
  CHECK(cpu.reading(pmcr_el0) == "EL1");
  CHECK(cpu.reading(pmceid0_el0) == "EL1");
  CHECK(cpu.mrs(pmcntenset_el0) == 0x1'80000001);
  CHECK(cpu.mrs(pmevcntr_el0<1>) == 0);
  cpu.msr(pmevcntr_el0<0>, 7);
  cpu.msr(pmevcntr_el0<1>, 7);
  cpu.msr(pmccntr_el0, 8);
  cpu.msr(pmicntr_el0, 9);
  cpu.msr(pmswinc_el0, 0b10);

  grant(cpu, uen | sw | cr | er | ir);
  cpu.msr(pmzr_el0, all);
  cpu.msr(pmswinc_el0, 0b10);
  CHECK(cpu.mrs(pmevcntr_el0<0>) == 7);
  CHECK(cpu.mrs(pmccntr_el0) == 8);
  CHECK(cpu.mrs(pmicntr_el0) == 9);
  cpu.enter(non_secure & el1);
  CHECK(cpu.mrs(pmevcntr_el0<1>) == 51);
}

TEST_CASE("the lowest level that asks for a trap takes it") {
  rig cpu{pmu::cortex_a53};
  cpu.govern(1 << 6, 6 | 1 << 5);
  CHECK(cpu.reading(pmcr_el0) == "ok");
  cpu.enter(non_secure & el2);
  CHECK(cpu.reading(pmcr_el0) == "EL3");
  CHECK(cpu.reading(mdcr_el2) == "ok");
  cpu.enter(non_secure & el1);
  CHECK(cpu.reading(pmcr_el0) == "EL2");
  CHECK(cpu.reading(pmccntr_el0) == "EL3");
  cpu.enter(non_secure & el0);
  CHECK(cpu.reading(pmcr_el0) == "EL1");

  cpu.govern(0, 6 | 1 << 6);
  cpu.enter(non_secure & el1);
  CHECK(cpu.reading(pmccntr_el0) == "EL2");
  cpu.enter(secure & el1);
  CHECK(cpu.reading(pmccntr_el0) == "ok");

  rig with_secure_el2{newest};
  with_secure_el2.govern(0, 6 | 1 << 6);
  with_secure_el2.enter(secure & el1);
  CHECK(with_secure_el2.reading(pmccntr_el0) == "EL2");
}

TEST_CASE("EL3 must open the later registers") {
  rig cpu{newest};
  for (const bool open : {false, true}) {
    cpu.govern(open ? 1ULL << 44 | 1 << 7 : 0);
    cpu.enter(non_secure & el1);
    const std::string expected = open ? "ok" : "EL3";
    CHECK(cpu.reading(pmicntr_el0) == expected);
    CHECK(cpu.reading(pmuacr_el1) == expected);
    CHECK(cpu.reading(pmecr_el1) == expected);
    CHECK(cpu.reading(pmsscr_el1) == expected);
    CHECK(cpu.reading(pmccntsvr_el1) == expected);
    cpu.msr(pmcntenset_el0, instruction_bit);
    CHECK(cpu.mrs(pmcntenset_el0) == (open ? instruction_bit : 0));
  }
}

TEST_CASE("FEAT_FGT2 traps a guest's snapshots and PMZR, and TPM never traps snapshots") {
  rig cpu{newest};
  cpu.govern(1ULL << 44 | 1 << 6, 6 | 1 << 6);
  cpu.enter(non_secure & el1);
  CHECK(cpu.reading(pmsscr_el1) == "ok");
  CHECK(cpu.reading(pmevcntsvr_el1<0>) == "ok");
  CHECK(cpu.writing(pmzr_el0) == "EL2");

  cpu.govern(1ULL << 44);
  cpu.set_fine_grained_traps(true);
  cpu.enter(non_secure & el1);
  CHECK(cpu.writing(pmsscr_el1) == "EL2");
  CHECK(cpu.reading(pmccntsvr_el1) == "EL2");
  CHECK(cpu.writing(pmzr_el0) == "EL2");
  CHECK(cpu.writing(pmevcntr_el0<0>) == "ok");
  cpu.enter(non_secure & el2);
  CHECK(cpu.writing(pmzr_el0) == "ok");
}

TEST_CASE("a guest has only the counters below HPMN") {
  rig cpu{pmu::cortex_a53};
  cpu.govern(0, 2);
  cpu.msr(pmevcntr_el0<2>, 5);
  cpu.enter(non_secure & el1);
  CHECK(cpu.mrs(pmcr_el0) == 0x41031000);
  CHECK(cpu.reading(pmevcntr_el0<2>) == "undefined");
  cpu.start(0x3);
  cpu.enter(non_secure & el2);
  CHECK(cpu.mrs(pmcr_el0) == 0x41033001);
  CHECK(cpu.mrs(pmcntenset_el0) == 0x80000003);
  CHECK(cpu.mrs(pmevcntr_el0<2>) == 5);
}

TEST_CASE("PMSELR chooses the counter behind PMXEVTYPER and PMXEVCNTR") {
  rig cpu{pmu::cortex_a53};
  cpu.msr(pmselr_el0, 4);
  cpu.msr(pmxevcntr_el0, 44);
  CHECK(cpu.mrs(pmevcntr_el0<4>) == 44);
  cpu.msr(pmselr_el0, 31);
  cpu.msr(pmxevtyper_el0, 0xD0000003);
  CHECK(cpu.mrs(pmccfiltr_el0) == 0xD0000000);
  CHECK(cpu.reading(pmxevcntr_el0) == "undefined");
  cpu.msr(pmselr_el0, 6);
  CHECK(cpu.reading(pmxevtyper_el0) == "undefined");
}

}  // namespace model_test
