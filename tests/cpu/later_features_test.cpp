// The accesses behind later features and access control, with values from the register tables.
#include <pmu/access.hpp>
#include <pmu/cores.hpp>

#include "support/recording.hpp"

namespace {

using namespace pmu;

constexpr auto latest = pmuv3.with(feature::icntr, feature::ss, feature::th2, feature::mtpmu);
constexpr auto retired = event::inst_retired;

template <class Event>
constexpr std::uint64_t upper_half(Event what) {
  return encode(latest, what, everywhere) >> 32;
}

static_assert(encode(latest, cycles_where(retired >= 2_c), everywhere) == 0xA000'0002'0800'0008);
static_assert(upper_half(events_where(retired != 3_c)) == 0x0000'0003);
static_assert(upper_half(cycles_where(retired != 3_c)) == 0x2000'0003);
static_assert(upper_half(events_where(retired == 3_c)) == 0x4000'0003);
static_assert(upper_half(cycles_where(retired == 0_c)) == 0x6000'0000);
static_assert(upper_half(events_where(retired > 3_c)) == 0x8000'0004);
static_assert(upper_half(events_where(retired < 3_c)) == 0xC000'0003);
static_assert(upper_half(cycles_where(retired <= 3_c)) == 0xE000'0004);
static_assert(upper_half(beginnings_of(retired != 1_c)) == 0x3000'0001);
static_assert(upper_half(beginnings_of(retired >= 1_c)) == 0xB000'0001);
static_assert(upper_half(changes_of(retired != 1_c)) == 0x5000'0001);
static_assert(upper_half(changes_of(retired >= 1_c)) == 0xD000'0001);
static_assert(upper_half(neighbour_where(retired >= 1_c)) == 0x8080'0001);
static_assert(encode(latest, all_threads(retired), everywhere) == 0x0A00'0008);

}  // namespace

TEST_CASE("later features make the accesses that the architecture asks for") {
  host::recorder log;
  const unit cpu{latest, log.sysreg(el1)};

  cpu.configure(instruction_counter, el0);
  cpu.reset(counter<1> | instruction_counter);
  cpu.preload(counter<0>, overflow_after(1_c));
  cpu.start(instruction_counter);
  cpu.freeze_on_overflow(true);
  CHECK(log.take() == trace{"msr PMICFILTR_EL0 0x80000000", "msr PMZR_EL0 0x100000002",
                            "msr PMEVCNTR0_EL0 0xFFFFFFFFFFFFFFFF", "barrier", "mrs PMCR_EL0",
                            "msr PMCR_EL0 0x81", "msr PMCNTENSET_EL0 0x100000000", "barrier",
                            "mrs PMCR_EL0", "msr PMCR_EL0 0x281"});

  CHECK(cpu.configure(counter<1>, raw_event(checked(0x1E)), el0) == status::chain_on_wide_counter);
  CHECK(cpu.configure(counter<1>, raw_event(checked(0x10000)), el0) == status::value_does_not_fit);
  CHECK(cpu.configure(counter<1>, cycles_where(raw_event(checked(0x4005)) >= 2_c), el0) ==
        status::ok);
  CHECK(log.take() == trace{"msr PMEVTYPER1_EL0 0xA000000280004005"});
}

TEST_CASE("a threshold goes to the memory-mapped block in two halves") {
  host::recorder log;
  const unit external{pmuv3.with(feature::th), log.mmio()};
  external.configure(counter<2>, cycles_where(retired >= 2_c), el0);
  CHECK(log.take() ==
        trace{"str32 PMEVTYPER2_EL0_HI 0xA0000002", "str32 PMEVTYPER2_EL0 0x80000008"});
}

TEST_CASE("grants to EL0") {
  host::recorder log;
  const unit cpu{latest, log.sysreg(el1)};
  grant(cpu, el0_may::do_nothing);
  grant(cpu, el0_may::read_cycles | el0_may::read_events);
  grant(cpu, el0_may::read(counter<1> | cycle_counter));
  grant(cpu, el0_may::use(instruction_counter));
  CHECK(log.take() == trace{"msr PMUSERENR_EL0 0x0", "msr PMUSERENR_EL0 0xC",
                            "msr PMUACR_EL1 0x80000002", "msr PMUSERENR_EL0 0x3C",
                            "msr PMUACR_EL1 0x100000000", "msr PMUSERENR_EL0 0x10"});
}

TEST_CASE("P13: a split chosen at run time never leaves the guest without counters") {
  host::recorder log;
  const unit cpu{cortex_a53, log.sysreg(el2)};
  CHECK(split_counters(cpu, checked(0)) == status::no_counter_for_guest);
  CHECK(split_counters(cpu, checked(7)) == status::no_such_counter);
  CHECK(log.take().empty());

  log.preset("MDCR_EL2", 0xF06);  // With debug traps, which must stay.
  CHECK(split_counters(cpu, checked(4)) == status::ok);
  CHECK(log.take() == trace{"mrs MDCR_EL2", "msr MDCR_EL2 0xF84", "barrier"});
}

TEST_CASE("P12, P14: a world switch forces DP, and never replays P or C") {
  host::recorder log;
  const unit cpu{cortex_a53, log.sysreg(el3)};
  log.preset("PMCR_EL0", 0x41033047);
  const saved_control theirs = enter_secure_world(cpu);
  leave_secure_world(cpu, theirs);
  CHECK(log.take() == trace{"mrs PMCR_EL0", "msr PMCR_EL0 0x61", "barrier", "msr PMCR_EL0 0x41"});
}

TEST_CASE("hiding a level uses each control that the core has") {
  host::recorder log;
  const unit cpu{latest, log.sysreg(el3)};
  log.preset("MDCR_EL3", 0x8'0002'0000);
  hide_secure_world(cpu);
  CHECK(log.take()[1] == "msr MDCR_EL3 0x400800000");
  allow_secure_counting(cpu);
  CHECK(log.take()[1] == "msr MDCR_EL3 0x20000");
  hide_hypervisor(cpu);
  CHECK(log.take()[1] == "msr MDCR_EL2 0x820000");
  allow_hypervisor_counting(cpu);
  CHECK(log.take()[1] == "msr MDCR_EL2 0x0");
}
