// PMUv1 and PMUv2 on the host model, which refuses what QEMU's Armv7 cores wrongly accept.
#include <doctest/doctest.h>

#include <cstdint>
#include <random>
#include <string>

#include <pmu/cores/cortex_a15.hpp>
#include <pmu/cores/cortex_r5.hpp>
#include <pmu/diagnose.hpp>
#include <pmu/host/model.hpp>
#include <pmu/measure.hpp>
#include <pmu/probe.hpp>
#include <pmu/save.hpp>
#include <pmu/total.hpp>

#include "support/recording.hpp"

namespace {

using namespace pmu;

constexpr auto instructions = event::inst_retired;
constexpr auto r5_plan = plan(cortex_r5, everywhere, instructions, event::cpu_cycles, metric::ipc);

struct on_r5 {
  host::model hardware{cortex_r5, 7};
  unit<std::remove_const_t<decltype(cortex_r5)>, host::bus<false, 1>> cpu{cortex_r5,
                                                                          hardware.sysreg(el1)};
  peripheral<regs::Block, host::bus<false, 1>> raw{hardware.sysreg(el1)};

  on_r5() { cpu.reset_all(); }

  auto measure_cycles(std::uint64_t cycles) {
    return measure(cpu, r5_plan,
                   [&] { hardware.inject(event::cpu_cycles, cycles); })[event::cpu_cycles];
  }
};

static_assert(encode(cortex_r5, instructions, everywhere) == 0x08);
static_assert(encode(cortex_a15, instructions, (secure & el1) | el3) == 0x6000'0008);

TEST_CASE_FIXTURE(on_r5, "the model of a PMUv1 lacks what the core lacks") {
  CHECK_THROWS_AS(static_cast<void>(raw.read(regs::pmevcntr_el0<0>)), host::trap);
  CHECK_THROWS_AS(static_cast<void>(raw.read(regs::pmceid0_el0)), host::trap);
  CHECK_THROWS_AS(raw.write(regs::pmovsset_el0.c(1_c)), host::trap);
  raw.write(regs::pmselr_el0.sel(31_c));
  CHECK_THROWS_AS(static_cast<void>(raw.read(regs::pmxevtyper_el0)), host::trap);

  raw.write(regs::pmselr_el0.sel(0_c));
  raw.write(value{regs::pmxevtyper_el0, 0xF800'03FF});
  CHECK(raw.read(regs::pmxevtyper_el0).bits() == 0xFF);
  raw.write(value{regs::pmcr_el0, 0xF9});
  CHECK(raw.read(regs::pmcr_el0).bits() == 0x4115'1839);

  raw.write(regs::pmcntenset_el0.c(1_c));
  CHECK_THROWS_AS(raw.write(regs::pmccntr_el0.ccnt(0_c)), host::trap);
  cpu.preload(cycle_counter, 5_c);
  CHECK((cpu.read(cycle_counter) == 5 && cpu.enabled().contains(cycle_counter)));
}

TEST_CASE_FIXTURE(on_r5, "a plan on the Cortex-R5 takes its cycles from the cycle counter") {
  CHECK(probe(cpu).verdict == status::ok);
  const auto result = measure(cpu, r5_plan, [&] {
    hardware.inject(instructions, 300);
    hardware.inject(event::cpu_cycles, 400);
  });
  CHECK((result[instructions].exact() && result[instructions].value() == 300));
  CHECK((result[event::cpu_cycles].exact() && result[event::cpu_cycles].value() == 400));
  CHECK(measure_cycles(0x1'0000'0000).has(caveat::wrapped));
}

TEST_CASE_FIXTURE(on_r5, "a 32-bit time base is only read, and a count across its wrap is marked") {
  cpu.preload(cycle_counter, 1000_c);
  cpu.start(cycle_counter);
  const auto early = measure_cycles(50);
  CHECK((early.exact() && early.value() == 50 && cpu.read(cycle_counter) == 1050));

  cpu.preload(cycle_counter, 0xFFFF'FFF0_c);
  const auto across = measure_cycles(50);
  CHECK((across.has(caveat::may_have_wrapped) && across.value() == 50));
  CHECK((cpu.read(cycle_counter) == 34 && cpu.overflows().contains(cycle_counter)));
}

TEST_CASE_FIXTURE(on_r5, "why_zero names the debug signals, and an event that is not listed") {
  cpu.configure(counter<1>, instructions, everywhere);
  cpu.start(counter<1>);
  CHECK(why_zero(cpu, counter<1>) == status::ok);
  hardware.set_debug_enabled(false);
  CHECK(why_zero(cpu, counter<1>) == status::debug_signals_low);
  CHECK(measure(cpu, r5_plan, [&] { hardware.inject(instructions); })[instructions].has(
      caveat::blocked));

  hardware.set_debug_enabled(true);
  cpu.configure(counter<1>, raw_event(0x11_c), everywhere);
  CHECK(why_zero(cpu, counter<1>) == status::event_not_implemented);
}

TEST_CASE_FIXTURE(on_r5, "a pending overflow survives a task switch without PMOVSSET") {
  total sum{counter<2>};
  REQUIRE(sum.start(cpu, instructions, everywhere) == status::ok);
  hardware.inject(instructions, 0x1'0000'0007);
  const auto task = save(cpu, counter<2>);
  CHECK(!hardware.interrupt());
  restore(cpu, task);
  CHECK((hardware.interrupt() && sum.read(cpu) == 0x1'0000'0007));
}

TEST_CASE_FIXTURE(on_r5, "a handler that selects another counter cannot redirect an access") {
  hardware.before_each_access([&] { raw.write(regs::pmselr_el0.sel(2_c)); });
  std::mt19937 random{16};
  std::uint64_t expected[3]{};
  for (unsigned round = 0; round < 200; ++round) {
    const auto written = static_cast<unsigned>(random() % 3);
    expected[written] = random();
    REQUIRE(cpu.preload(counter_at(written), checked(expected[written])) == status::ok);
    CHECK(cpu.read(counter<0>) == expected[0]);
    CHECK(cpu.read(counter<1>) == expected[1]);
    CHECK(cpu.read(counter<2>) == expected[2]);
  }
}

TEST_CASE_FIXTURE(on_r5, "run-time values that the core cannot take give a status") {
  CHECK(cpu.configure(counter<0>, instructions, contexts(cortex_r5, el0)) ==
        status::filter_not_expressible);
  CHECK(cpu.configure(counter<0>, instructions, contexts(cortex_r5, everywhere)) == status::ok);
  CHECK(cpu.configure(counter<0>, raw_event(checked(0x100)), everywhere) ==
        status::value_does_not_fit);
}

TEST_CASE("the Cortex-A15 filters its cycle counter through the selector") {
  host::model hardware{cortex_a15, 3};
  const unit cpu{cortex_a15, hardware.sysreg(el1)};
  cpu.reset_all();
  CHECK(probe(cpu).verdict == status::ok);
  cpu.configure(cycle_counter, el0);
  cpu.start(cycle_counter);
  hardware.inject(event::cpu_cycles, 5);
  hardware.enter(non_secure & el0);
  hardware.inject(event::cpu_cycles, 70);
  hardware.enter(non_secure & el1);
  CHECK(cpu.read(cycle_counter) == 70);
  CHECK(cpu.configure(cycle_counter, contexts(cortex_a15, el3)) == status::filter_not_expressible);

  // Linux's Armv7 driver has a number of its own for the cycle counter.
  std::string command;
  report_perf_command(plan(cortex_a15, el0, metric::ipc), [&](char c) { command += c; });
  CHECK(command == "perf stat -e '{r8:u,rff:u}'");
}

}  // namespace
