// The memory-mapped block, and events that arrive between accesses.
#pragma once

#include <stdexcept>

#include "rig.hpp"

namespace model_test {

namespace debug_regs = pmu::detail::generated::regs::debug0;
using pmu::host::bus_error;

inline std::uint32_t obstacles(rig& cpu) {
  return cpu.debug().load<debug_regs::edprsr_t::Layout>();
}

inline void unlock(rig& cpu) {
  cpu.msr(oslar_el1, 0);
  cpu.str(pmlar, 0xC5ACCE55);
}

TEST_CASE("both locks are set after a reset") {
  rig cpu{pmu::cortex_a53};
  CHECK(obstacles(cpu) == 0x21);
  CHECK(cpu.mrs(oslsr_el1) == 0x2);
  CHECK(cpu.ldr(pmlsr) == 0x3);
  CHECK_THROWS_AS(cpu.ldr(pmcr_el0), bus_error);

  cpu.debug().store<debug_regs::oslar_el1_t::Layout>(0);
  CHECK(obstacles(cpu) == 0x21);
  cpu.debug().store<debug_regs::edlar_t::Layout>(0xC5ACCE55);
  cpu.debug().store<debug_regs::oslar_el1_t::Layout>(0);
  CHECK(obstacles(cpu) == 0x01);

  cpu.str(pmcr_el0, 1);
  CHECK(cpu.ldr(pmcr_el0) == 0);
  cpu.str(pmlar, 0xC5ACCE55);
  cpu.str(pmcr_el0, 1);
  CHECK(cpu.ldr(pmlsr) == 0x1);
  CHECK(cpu.ldr(pmcr_el0) == 1);
  cpu.str(pmlar, 1);
  CHECK(cpu.ldr(pmlsr) == 0x3);
}

TEST_CASE("each obstacle gives a bus error, but leaves the ID registers") {
  rig cpu{pmu::cortex_a53};
  unlock(cpu);
  cpu.set_affinity(1);
  CHECK(cpu.ldr(pmcfgr) == 0x0001FF06);
  std::uint32_t shown = 0;
  SUBCASE("power") { cpu.set_powered(false); }
  SUBCASE("double lock") {
    cpu.set_double_lock(true);
    shown = 0x41;
  }
  SUBCASE("EPMAD") {
    cpu.govern(1 << 21);
    shown = 0x201;
  }
  CHECK(obstacles(cpu) == shown);
  CHECK_THROWS_AS(cpu.ldr(pmcfgr), bus_error);
  CHECK_THROWS_AS(cpu.str(pmcr_el0, 1), bus_error);
  CHECK(cpu.ldr(pmdevarch) == 0x47702A16);
  CHECK(cpu.ldr(pmdevaff0) == 0x80000001);
  CHECK(cpu.ldr(pmcidr3) == 0xB1);
}

TEST_CASE("the block is the same storage, in 32-bit halves and in any context") {
  rig cpu{newest};
  unlock(cpu);
  cpu.govern(1 << 6, 1);
  cpu.enter(non_secure & el0);
  cpu.str(pmevtyper_el0_hi<3>, 0xA0000002);
  cpu.str(pmevtyper_el0<3>, 0x06);
  cpu.str(pmccntr_el0_hi, 1);
  cpu.str(pmccntr_el0_lo, 2);
  CHECK_THROWS_AS(cpu.ldr(pmevcntr_el0<6>), bus_error);
  CHECK_THROWS_AS(cpu.load({true, 0x0F8, 64, "PMCCNTR_EL0"}), bus_error);
  cpu.enter(el3);
  CHECK(cpu.mrs(pmevtyper_el0<3>) == 0xA0000002'00000006);
  CHECK(cpu.mrs(pmccntr_el0) == 0x1'00000002);
}

TEST_CASE("events between two accesses tear a cycle count") {
  rig cpu{pmu::cortex_a53};
  unlock(cpu);
  cpu.msr(pmccntr_el0, 0xFFFFFFFE);
  cpu.start();
  cpu.before_each_access([&] { cpu.cycle(); });
  CHECK(cpu.ldr(pmccntr_el0_lo) == 0xFFFFFFFF);
  CHECK(cpu.ldr(pmccntr_el0_hi) == 1);
}

TEST_CASE("the hook runs on every bus, but not for its own accesses") {
  rig cpu{pmu::cortex_a53};
  unsigned calls = 0;
  cpu.before_each_access([&] {
    cpu.msr(pmselr_el0, ++calls);
    if (calls == 1) {
      throw std::logic_error{"interrupted"};
    }
  });
  CHECK_THROWS_AS(cpu.ldr(pmlsr), std::logic_error);
  obstacles(cpu);
  cpu.str(pmlar, 0);
  CHECK(cpu.mrs(pmselr_el0) == 4);
  cpu.before_each_access({});
  CHECK(cpu.mrs(pmselr_el0) == 4);
}

}  // namespace model_test
