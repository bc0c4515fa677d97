// What no emulator here can run, through the library and on the host model.
#include <pmu/access.hpp>
#include <pmu/cores.hpp>
#include <pmu/external.hpp>
#include <pmu/host/model.hpp>
#include <pmu/probe.hpp>

#include "support/recording.hpp"

using namespace pmu;

namespace {
constexpr auto newest =
    pmuv3.with(feature::icntr, feature::ss, feature::th2, feature::sel2, feature::rme);
}  // namespace

TEST_CASE("a Realm filter counts in the Realm alone") {
  host::model chip{newest};
  const unit cpu{newest, chip.sysreg(el1)};
  cpu.configure(counter<0>, event::l1d_cache, realm & el0);
  cpu.start(counter<0>);
  chip.enter(non_secure & el0);
  chip.inject(event::l1d_cache, 100);
  chip.enter(realm & el0);
  chip.inject(event::l1d_cache, 10);
  chip.enter(realm & el1);
  chip.inject(event::l1d_cache, 1);
  CHECK(cpu.read(counter<0>) == 10);
  CHECK(probe(cpu).verdict == status::ok);
  CHECK(probe(cpu).threshold_bits() == 12);
}

TEST_CASE("conditions count what their words say") {
  host::model chip{newest};
  const unit cpu{newest, chip.sysreg(el1)};
  constexpr auto retired = event::inst_retired;
  cpu.configure(counter<0>, event::l1d_cache, everywhere);
  cpu.configure(counter<1>, neighbour_where(retired >= 2_c), everywhere);
  cpu.configure(counter<2>, cycles_where(retired >= 2_c), everywhere);
  cpu.configure(counter<3>, events_where(retired >= 2_c), everywhere);
  cpu.configure(counter<4>, beginnings_of(retired >= 2_c), everywhere);
  cpu.configure(counter<5>, changes_of(retired >= 2_c), everywhere);
  cpu.start(all_counters(newest.without(feature::icntr)));
  chip.cycle({{retired, 0}});
  cpu.reset(all_counters(newest.without(feature::icntr)));
  for (const unsigned count : {1U, 2U, 3U, 0U, 4U, 1U}) {
    chip.cycle({{retired, count}, {event::l1d_cache, 10}});
  }
  CHECK(cpu.read(counter<1>) == 30);
  CHECK(cpu.read(counter<2>) == 3);
  CHECK(cpu.read(counter<3>) == 9);
  CHECK(cpu.read(counter<4>) == 2);
  CHECK(cpu.read(counter<5>) == 4);
}

TEST_CASE("an overflow freezes the other counters") {
  host::model chip{newest};
  const unit cpu{newest, chip.sysreg(el1)};
  cpu.configure(counter<0>, event::l1d_cache, everywhere);
  cpu.configure(counter<1>, event::br_pred, everywhere);
  cpu.preload(counter<0>, overflow_after(3_c));
  cpu.freeze_on_overflow(true);
  cpu.start(counter<0> | counter<1>);
  chip.inject(event::br_pred, 1ULL << 40);
  chip.inject(event::l1d_cache, 3);
  chip.inject(event::br_pred, 7);
  CHECK(cpu.read(counter<1>) == 1ULL << 40);
  CHECK(cpu.overflows() == counter<0>);
}

TEST_CASE("a snapshot is refused, late or taken") {
  host::model chip{newest};
  chip.enter(el3);
  const unit cpu{newest, chip.sysreg(el3)};
  allow_secure_counting(cpu);
  cpu.configure(instruction_counter, everywhere);
  cpu.configure(counter<2>, event::inst_retired, everywhere);
  cpu.start(instruction_counter | counter<2>);
  chip.inject(event::inst_retired, 42);
  cpu.modify(regs::mdcr_el3.pmsse.prohibited);
  CHECK(capture(cpu, 10) == status::snapshot_refused);

  allow_snapshots(cpu);
  chip.set_snapshot_delay(5);
  CHECK(capture(cpu, 2) == status::snapshot_timed_out);
  CHECK(capture(cpu, 10) == status::ok);
  chip.inject(event::inst_retired, 1);
  CHECK(read_captured(cpu, instruction_counter) == 42);
  CHECK(read_captured(cpu, counter<2>) == 42);
  CHECK(cpu.read(instruction_counter) == 43);
}

TEST_CASE("EL0 sees only the counters that it is granted") {
  host::model chip{newest};
  chip.enter(el3);
  trap_to_el3(unit{newest, chip.sysreg(el3)}, false);
  chip.enter(non_secure & el1);
  const unit kernel{newest, chip.sysreg(el1)};
  kernel.preload(counter<0>, 5_c);
  kernel.preload(counter<1>, 6_c);
  grant(kernel, el0_may::read(counter<1>));
  chip.enter(non_secure & el0);
  const unit user{newest, chip.sysreg(el0)};
  CHECK(user.read(counter<0>) == 0);
  CHECK(user.read(counter<1>) == 6);
}

TEST_CASE("each obstacle to the external block is named, with no bus error") {
  host::model chip{cortex_a53};
  chip.set_affinity(1);
  const unit external{cortex_a53, chip.mmio()};
  CHECK(check_identity(external, 1) == status::ok);
  CHECK(check_identity(external, 0) == status::other_core);
  host::recorder something_else;
  CHECK(check_identity(unit{cortex_a53, something_else.mmio()}, 1) == status::not_a_pmu_block);

  chip.set_powered(false);
  CHECK(unlock(external, chip.debug()) == status::powered_down);
  chip.set_powered(true);
  chip.set_double_lock(true);
  CHECK(check_access(external, chip.debug()) == status::double_locked);
  chip.set_double_lock(false);
  CHECK(check_access(external, chip.debug()) == status::os_locked);
  CHECK(unlock(external, chip.debug()) == status::ok);
  external.preload(counter<0>, 7_c);

  lock(external);
  CHECK(check_access(external, chip.debug()) == status::software_locked);
  external.preload(counter<0>, 8_c);
  CHECK(external.read(counter<0>) == 7);

  chip.enter(el3);
  unit{cortex_a53, chip.sysreg(el3)}.modify(regs::mdcr_el3.epmad(1_c));
  CHECK(unlock(external, chip.debug()) == status::external_access_disabled);
}

TEST_CASE("the external cycle count cannot tear, wherever the carry falls") {
  for (unsigned carry_at = 0; carry_at < 4; ++carry_at) {
    host::model chip{cortex_a53};
    const unit external{cortex_a53, chip.mmio()};
    REQUIRE(unlock(external, chip.debug()) == status::ok);
    external.configure(cycle_counter, everywhere);
    external.preload(cycle_counter, 0x1'FFFF'FFFF_c);
    external.start(cycle_counter);
    unsigned access = 0;
    chip.before_each_access([&] { chip.inject(event::cpu_cycles, access++ == carry_at ? 1 : 0); });
    const std::uint64_t count = external.read(cycle_counter);
    CHECK(count == (carry_at < 3 ? 0x2'0000'0000 : 0x1'FFFF'FFFF));
  }
}

TEST_CASE("a hypervisor can trap the control register alone") {
  host::model chip{cortex_a53};
  chip.enter(el2);
  trap_to_el2(unit{cortex_a53, chip.sysreg(el2)}, guest_traps::control_register);
  chip.enter(non_secure & el1);
  const unit guest{cortex_a53, chip.sysreg(el1)};
  CHECK(guest.read(counter<0>) == 0);
  CHECK_THROWS_AS(static_cast<void>(guest.read(regs::pmcr_el0)), host::trap);
}
