// Which accesses each call of `unit` makes, and in which order.
#include <doctest/doctest.h>

#include <array>
#include <cstdint>
#include <string>

#include <pmu/am62l.hpp>

#include "support/recording.hpp"

namespace {

using namespace pmu;

constexpr auto user = non_secure & el0;

struct fixture {
  std::uint64_t total = 5;
  host::recorder log;
  decltype(unit{cortex_a53, log.sysreg(el1)}) cpu{cortex_a53, log.sysreg(el1)};
  decltype(unit{cortex_a53, log.mmio()}) external{cortex_a53, log.mmio()};
};

static_assert(counters(cortex_a53, all_counters(cortex_a53)).bits() == 0x8000'003F);
static_assert((~counters(cortex_a53, counter<0> | counter<5>)).bits() == 0x8000'001E);

}  // namespace

TEST_CASE_FIXTURE(fixture, "each simple call is one access") {
  CHECK(log.take().empty());
  cpu.configure(counter<2>, event::l1d_cache_refill, user);
  cpu.configure(cycle_counter, everywhere);
  cpu.enable(counter<2> | cycle_counter);
  cpu.write(regs::pmcr_el0.e(1_c), regs::pmcr_el0.lc(1_c), regs::pmcr_el0.dp(0_c));
  cpu.disable(counter<2>);
  cpu.enable_interrupts(counter<5>);
  cpu.disable_interrupts(cycle_counter);
  cpu.clear_overflows(counter<0> | counter<1>);
  cpu.increment(counter<3>);
  CHECK(log.take() == trace{"msr PMEVTYPER2_EL0 0xD0000003", "msr PMCCFILTR_EL0 0x8000000",
                            "msr PMCNTENSET_EL0 0x80000004", "msr PMCR_EL0 0x41",
                            "msr PMCNTENCLR_EL0 0x4", "msr PMINTENSET_EL1 0x20",
                            "msr PMINTENCLR_EL1 0x80000000", "msr PMOVSCLR_EL0 0x3",
                            "msr PMSWINC_EL0 0x8"});
}

TEST_CASE_FIXTURE(fixture, "a read never writes") {
  log.preset("PMEVCNTR4_EL0", 77);
  log.preset("PMCCNTR_EL0", 1ULL << 40);
  CHECK(cpu.read(counter<4>) == 77);
  CHECK(cpu.read(counter_at(4), total) == status::ok);
  CHECK(total == 77);
  CHECK(cpu.read(cycle_counter) == 1ULL << 40);
  CHECK(log.take() == trace{"mrs PMEVCNTR4_EL0", "mrs PMEVCNTR4_EL0", "mrs PMCCNTR_EL0"});
}

TEST_CASE_FIXTURE(fixture, "modify does not replay PMCR's reset bits") {
  log.preset("PMCR_EL0", 0x4103'3067);
  cpu.modify(regs::pmcr_el0.e(0_c));
  CHECK(log.take() == trace{"mrs PMCR_EL0", "msr PMCR_EL0 0x41033060"});
}

TEST_CASE_FIXTURE(fixture, "start, stop and reset_all hold the barriers") {
  log.preset("PMCR_EL0", 0x20);
  cpu.start(counter<1> | cycle_counter);
  CHECK(log.take() == trace{"barrier", "mrs PMCR_EL0", "msr PMCR_EL0 0x61",
                            "msr PMCNTENSET_EL0 0x80000002", "barrier"});
  cpu.stop(counter<1>);
  CHECK(log.take() == trace{"msr PMCNTENCLR_EL0 0x2", "barrier"});
  cpu.reset_all();
  CHECK(log.take() == trace{"msr PMCNTENCLR_EL0 0x8000003F", "msr PMINTENCLR_EL1 0x8000003F",
                            "msr PMOVSCLR_EL0 0x8000003F", "barrier", "mrs PMCR_EL0",
                            "msr PMCR_EL0 0x66", "barrier"});
}

TEST_CASE_FIXTURE(fixture, "reset touches only the counters named") {
  const trace expected{"msr PMEVCNTR1_EL0 0x0", "msr PMEVCNTR5_EL0 0x0", "msr PMCCNTR_EL0 0x0"};
  cpu.reset(counter<1> | counter<5> | cycle_counter);
  CHECK(log.take() == expected);
  cpu.reset(counters(cortex_a53, counter<1> | counter<5> | cycle_counter));
  CHECK(log.take() == expected);
}

TEST_CASE_FIXTURE(fixture, "a period is preloaded as its negative") {
  cpu.preload(counter<0>, overflow_after(1'000'000_c));
  cpu.preload(cycle_counter, overflow_after(1'000'000_c));
  cpu.preload(counter<1>, overflow_after(truncated(1'000'000)));
  CHECK(cpu.preload(counter<2>, overflow_after(checked(1ULL << 32))) == status::ok);
  cpu.preload(counter<3>, truncated(0x1'0000'0005));
  CHECK(log.take() == trace{"msr PMEVCNTR0_EL0 0xFFF0BDC0", "msr PMCCNTR_EL0 0xFFFFFFFFFFF0BDC0",
                            "msr PMEVCNTR1_EL0 0xFFF0BDC0", "msr PMEVCNTR2_EL0 0x0",
                            "msr PMEVCNTR3_EL0 0x5"});
}

TEST_CASE_FIXTURE(fixture, "flags are read as a set, which other calls take back") {
  log.preset("PMOVSCLR_EL0", 0x8000'0004);
  const auto wrapped = cpu.overflows();
  CHECK(wrapped == (counter<2> | cycle_counter));
  CHECK(wrapped.contains(counter_at(2)));
  CHECK(!wrapped.contains(counter_at(31)));
  CHECK(!wrapped.contains(counter<2> | counter<3>));
  cpu.clear_overflows(wrapped & counter<2>);
  cpu.increment(wrapped);
  CHECK(log.take() == trace{"mrs PMOVSCLR_EL0", "msr PMOVSCLR_EL0 0x4", "msr PMSWINC_EL0 0x4"});
}

TEST_CASE_FIXTURE(fixture, "a run-time index reaches its own counter on both buses") {
  for (unsigned i = 0; i < 6; ++i) {
    const std::string n = std::to_string(i);
    CHECK(cpu.configure(counter_at(i), event::inst_retired, user) == status::ok);
    CHECK(cpu.preload(counter_at(i), 9_c) == status::ok);
    CHECK(external.reset(counter_at(i)) == status::ok);
    CHECK(log.take() == trace{"msr PMEVTYPER" + n + "_EL0 0xD0000008",
                              "msr PMEVCNTR" + n + "_EL0 0x9", "str32 PMEVCNTR" + n + "_EL0 0x0"});
    CHECK(cpu.start(counter_at(i)) == status::ok);
    CHECK(cpu.enabled().bits() == 1U << i);
    log.take();
  }
}

TEST_CASE_FIXTURE(fixture, "what fails at run time names its cause and makes no access") {
  for (const std::int64_t i : {6LL, 31LL, -1LL, 1LL << 32}) {
    CHECK(cpu.read(counter_at(i), total) == status::no_such_counter);
    CHECK(external.read(counter_at(i), total) == status::no_such_counter);
    CHECK(total == 5);
    CHECK(cpu.configure(counter_at(i), event::sw_incr, user) == status::no_such_counter);
    CHECK(cpu.preload(counter_at(i), 0_c) == status::no_such_counter);
    CHECK(cpu.enable(counter_at(i)) == status::no_such_counter);
    CHECK(cpu.start(counter_at(i)) == status::no_such_counter);
    CHECK(cpu.stop(counter_at(i)) == status::no_such_counter);
  }
  CHECK(cpu.configure(counter<0>, raw_event(checked(0x411)), user) == status::value_does_not_fit);
  CHECK(cpu.configure(counter_at(2), event::chain, user) == status::chain_on_even_counter);
  CHECK(cpu.configure(counter<0>, raw_event(checked(0x1E)), user) == status::chain_on_even_counter);
  CHECK(cpu.configure(cycle_counter, contexts(cortex_a53, realm)) == status::counts_nowhere);
  CHECK(cpu.preload(counter<0>, checked(1ULL << 32)) == status::value_does_not_fit);
  CHECK(cpu.preload(counter<0>, overflow_after(checked(0))) == status::value_does_not_fit);
  CHECK(log.take().empty());
}

TEST_CASE_FIXTURE(fixture, "run-time events and filters") {
  cpu.configure(counter<0>, raw_event(truncated(0x411)), user);
  CHECK(cpu.configure(counter<1>, raw_event(checked(0x1E)), contexts(cortex_a53, el1)) ==
        status::ok);
  CHECK(log.take() == trace{"msr PMEVTYPER0_EL0 0xD0000011", "msr PMEVTYPER1_EL0 0x4400001E"});
}

TEST_CASE("the external block has its registers at the documented offsets") {
  std::array<std::uint32_t, 1024> block{};
  const unit external{cortex_a53, mmio(block.data())};
  external.configure(counter<2>, event::l1d_cache_refill, user);
  external.configure(cycle_counter, el3);
  external.preload(counter<2>, 7_c);
  external.preload(cycle_counter, 0x1'0000'0002_c);
  external.start(counter<2>);
  CHECK(external.configure(counter_at(5), event::cpu_cycles, el0) == status::ok);
  CHECK(external.read(cycle_counter) == 0x1'0000'0002);
  std::uint64_t total = 0;
  CHECK(external.read(counter_at(2), total) == status::ok);
  CHECK(total == 7);

  std::array<std::uint32_t, 1024> expected{};
  expected[0x408 / 4] = 0xD000'0003;
  expected[0x414 / 4] = 0x8000'0011;
  expected[0x47C / 4] = 0xC400'0000;
  expected[0x010 / 4] = 7;
  expected[0x0F8 / 4] = 2;
  expected[0x0FC / 4] = 1;
  expected[0xC00 / 4] = 4;
  expected[0xE04 / 4] = 1;
  CHECK(block == expected);
}
