// Register values that tutorials publish: what each really does, and what the library gives.
#include <pmu/access.hpp>
#include <pmu/am62l.hpp>
#include <pmu/cores.hpp>
#include <pmu/external.hpp>
#include <pmu/host/model.hpp>

#include "support/recording.hpp"

namespace {

using namespace pmu;

constexpr auto user_code = non_secure & el0;
constexpr auto where(std::uint64_t raw) { return decode(cortex_a53, raw).contexts; }

template <class Event>
constexpr std::uint32_t number(Event what) {
  return decode(cortex_a53, encode(cortex_a53, what, user_code)).event;
}

// 0x11 is not instructions or L1D accesses, nor 0x13 refills; and 0x4000 does not fit.
static_assert(number(event::cpu_cycles) == 0x11 && number(event::inst_retired) == 0x08);
static_assert(number(event::l1d_cache) == 0x04 && number(event::mem_access) == 0x13);
static_assert(number(event::l1d_cache_refill) == 0x03 && decode(cortex_a53, 0x4000).event == 0);

// Published as "Non-secure user only".
static_assert(where(0x80000000) == el0);
static_assert(where(0xA0000003) == (el0 | (non_secure & el1)));
static_assert(where(0xA0000000) == (el0 | (non_secure & el1)));
static_assert(where(0x90000000) == (secure & el0));
static_assert(encode(cortex_a53, user_code) == 0xD0000000);
static_assert(encode(cortex_a53, event::l1d_cache_refill, user_code) == 0xD0000003);

// Published as "kernel only", which takes in EL3 unless M differs from P.
static_assert(where(0x40000000) == (el1 | el3));
static_assert(encode(cortex_a53, el1) == 0x44000000 &&
              encode(cortex_a53, non_secure& el1) == 0xE0000000);

// Published as "no filtering".
static_assert(where(0) == ~el2 && encode(cortex_a53, everywhere) == 0x08000000);

// P and U do not exclude Non-secure levels by themselves, and any mismatch with NSK or NSU does.
static_assert(where(0xF0000000) == (non_secure & ~el2));
static_assert(!where(0x40000000).contains(user_code) && !where(0x10000000).contains(user_code));

// P is bit 31 and U bit 30; the A53 has nothing between M and the event.
static_assert(value_of(regs::pmccfiltr_el0.p(1_c)).bits() == 0x80000000);
static_assert(value_of(regs::pmccfiltr_el0.u(1_c)).bits() == 0x40000000);
static_assert(where(0x01700000) == where(0));

// Published as "stop Secure EL2": SH with NSH turns on the other two EL2s.
constexpr auto realm_core = pmuv3.with(feature::sel2, feature::rme);
static_assert(decode(realm_core, 0x09000000).contexts == ~(secure & el2));
static_assert(encode(realm_core, ~el2) == 0);

static_assert(am62l::core0_pmu.value == 0x7'3003'0000 && am62l::core1_pmu.value == 0x7'3013'0000);
static_assert(am62l::core0_debug.value == 0x7'3001'0000 &&
              am62l::core1_debug.value == 0x7'3011'0000);
static_assert(am62l::overflow_interrupt == 23);
static_assert(regs::pmevcntr_el0_t<2>::Layout::memory.offset == 0x010);

// 0xF is not all counters, and a signed 1 << 31 reaches F0.
static_assert(counters(cortex_a53, all_counters(cortex_a53)).bits() == 0x8000003F);
static_assert(!counter_set{cortex_a53, 0xF}.contains(cycle_counter));
static_assert(value{regs::pmcntenset_el0, 0xFFFFFFFF80000000}[regs::pmcntenset_el0.f0] == 1);
static_assert(value_of(regs::pmcntenset_el0.c(1_c)).bits() == 0x80000000);
static_assert(counters(pmuv3.with(feature::icntr), instruction_counter).bits() == 0x1'0000'0000);

// PMCR = 1 resets nothing, and MDCR_EL3 = 1 is not EnPMSS.
constexpr auto pmcr = regs::pmcr_el0;
static_assert(value{pmcr, 1}.matches(pmcr.e(1_c), pmcr.lc(0_c), pmcr.dp(0_c)) &&
              value{pmcr, 1}[pmcr.p] == 0);
static_assert(value_of(pmcr.e(1_c), pmcr.p(1_c), pmcr.c(1_c), pmcr.lc(1_c)).bits() == 0x47);
static_assert(value_of(regs::mdcr_el3.enpmss(1_c)).bits() == 1ULL << 44);
static_assert(value{regs::pmicfiltr_el0, 1}.matches(regs::pmicfiltr_el0.p(0_c),
                                                    regs::pmicfiltr_el0.u(0_c)));

struct Core {
  host::model chip{cortex_a53};
  unit<std::decay_t<decltype(cortex_a53)>, host::bus<false, 1>> cpu{cortex_a53, chip.sysreg(el1)};
};

}  // namespace

TEST_CASE("a period is preloaded as its negative") {
  host::recorder log;
  const unit cpu{cortex_a53, log.sysreg(el1)};
  cpu.preload(counter<0>, overflow_after(1'000'000_c));
  cpu.preload(cycle_counter, overflow_after(1'000'000_c));
  CHECK(log.take() == trace{"msr PMEVCNTR0_EL0 0xFFF0BDC0", "msr PMCCNTR_EL0 0xFFFFFFFFFFF0BDC0"});
}

TEST_CASE_FIXTURE(Core, "event counters wrap at 2^32, whatever PMCFGR.SIZE says") {
  const unit external{cortex_a53, chip.mmio()};
  REQUIRE(unlock(external, chip.debug()) == status::ok);
  CHECK(external.read(regs::pmcfgr).bits() == 0x1FF06);
  CHECK(external.read(regs::pmceid0_el0).bits() == 0x67FFBFFF);
  cpu.configure(counter<0>, event::l1d_cache, everywhere);
  cpu.preload(counter<0>, 1'000'000_c);
  cpu.start(counter<0>);
  chip.inject(event::l1d_cache, 1'000'000);
  CHECK(cpu.overflows().empty());
  chip.inject(event::l1d_cache, 1ULL << 32);
  CHECK(cpu.read(counter<0>) == 2'000'000);
  CHECK(cpu.overflows() == counter<0>);
}

TEST_CASE_FIXTURE(Core, "counting needs PMCR.E and not PMUSERENR, and PMSWINC needs event 0") {
  cpu.configure(counter<0>, event::sw_incr, everywhere);
  cpu.configure(counter<1>, event::inst_retired, everywhere);
  grant(cpu, el0_may::do_nothing);
  cpu.enable(counter<0> | counter<1>);
  cpu.increment(counter<0>);
  CHECK(cpu.read(counter<0>) == 0);
  cpu.start(counter<0> | counter<1>);
  cpu.increment(counter<0> | counter<1>);
  CHECK(cpu.read(counter<0>) == 1);
  CHECK(cpu.read(counter<1>) == 0);
}

TEST_CASE_FIXTURE(Core, "a filter alone does not count Secure code") {
  const unit monitor{cortex_a53, chip.sysreg(el3)};
  cpu.configure(counter<0>, event::l1d_cache, secure);
  cpu.start(counter<0>);
  chip.enter(el3);
  chip.inject(event::l1d_cache, 5);
  CHECK(monitor.read(counter<0>) == 0);
  allow_secure_counting(monitor);
  chip.inject(event::l1d_cache, 5);
  CHECK(monitor.read(counter<0>) == 5);
}
