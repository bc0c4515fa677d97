// Snapshots, traps, implied features and identity, by the architecture's rules.
#include <doctest/doctest.h>

#include <cstdint>

#include <pmu/access.hpp>
#include <pmu/cores.hpp>
#include <pmu/external.hpp>
#include <pmu/host/model.hpp>
#include <pmu/measure.hpp>
#include <pmu/probe.hpp>

namespace {

using namespace pmu;

constexpr auto counting_instructions = pmuv3.with(feature::icntr, feature::ss);

static_assert(pmuv3.with(feature::th).has(feature::p7) &&
              pmuv3.with(feature::th2).has(feature::p5));
static_assert(pmuv3.with(feature::rme).has(feature::p7) &&
              !pmuv3.with(feature::rme).has(feature::p8));

struct snapshots {
  host::model chip{counting_instructions};
  unit<std::decay_t<decltype(counting_instructions)>, host::bus<false, 3>> monitor{
      counting_instructions, chip.sysreg(el3)};
  unit<std::decay_t<decltype(counting_instructions)>, host::bus<false, 1>> kernel{
      counting_instructions, chip.sysreg(el1)};

  /// The model starts with the OS lock set.
  snapshots() {
    chip.enter(el3);
    allow_snapshots(monitor);
    chip.enter(non_secure & el1);
    kernel.configure(counter<4>, event::ld_retired, everywhere);
    kernel.start(counter<4>);
    chip.inject(event::ld_retired, 5);
    REQUIRE(capture(kernel, 1) == status::ok);
    chip.inject(event::ld_retired, 2);
  }
};

TEST_CASE_FIXTURE(snapshots, "a stale snapshot is refused, whatever has disabled captures") {
  chip.enter(el3);
  SUBCASE("the OS lock") { monitor.write(regs::oslar_el1.oslk(constant<1>)); }
  SUBCASE("EL3") { monitor.modify(regs::mdcr_el3.pmsse.disabled); }
  SUBCASE("EL2") { monitor.modify(regs::mdcr_el2.pmsse.disabled); }
  SUBCASE("EL1") { monitor.modify(regs::pmecr_el1.sse.disabled); }
  CHECK(capture(monitor, 9) == status::snapshot_refused);
  chip.enter(non_secure & el1);
  CHECK(capture(kernel, 9) == status::snapshot_refused);
  kernel.stop(counter<4>);
  CHECK(capture(kernel, 9) == status::snapshot_refused);
  CHECK(read_captured(kernel, counter<4>) == 5);

  chip.enter(el3);
  allow_snapshots(monitor);
  chip.enter(non_secure & el1);
  CHECK(capture(kernel, 9) == status::ok);
  CHECK(read_captured(kernel, counter<4>) == 7);
  CHECK(capture(kernel, 9) == status::ok);  // Nothing has changed.
}

TEST_CASE_FIXTURE(snapshots, "EL1 captures running counters where only EL3 allows it") {
  chip.enter(el3);
  monitor.modify(regs::pmecr_el1.sse.disabled);
  monitor.modify(regs::mdcr_el3.pmsse.allowed);
  chip.enter(non_secure & el1);
  chip.before_each_access([&] { chip.inject(event::ld_retired); });
  CHECK(capture(kernel, 9) == status::ok);
  CHECK(read_captured(kernel, counter<4>) > 7);
}

TEST_CASE_FIXTURE(snapshots, "trapping to EL3 covers the snapshot registers") {
  chip.enter(el3);
  trap_to_el3(monitor, true);
  chip.enter(non_secure & el1);
  CHECK_THROWS_AS(static_cast<void>(read_captured(kernel, counter<4>)), host::trap);
  CHECK_THROWS_AS(static_cast<void>(kernel.read(regs::pmsscr_el1)), host::trap);
  chip.enter(el3);
  trap_to_el3(monitor, false);
  chip.enter(non_secure & el1);
  CHECK(read_captured(kernel, counter<4>) == 5);
}

TEST_CASE("a guest whose PMZR_EL0 traps can still reset and measure") {
  constexpr auto guest = counting_instructions.with(feature::no_pmzr);
  host::model chip{counting_instructions, 7};
  chip.enter(el3);
  trap_to_el3(unit{counting_instructions, chip.sysreg(el3)}, false);
  chip.enter(non_secure & el1);
  chip.set_fine_grained_traps(true);
  const unit plain{counting_instructions, chip.sysreg(el1)};
  CHECK_THROWS_AS(plain.reset(counter<0>), host::trap);

  const unit cpu{guest, chip.sysreg(el1)};
  CHECK(probe(cpu).verdict == status::ok);
  cpu.reset_all();
  CHECK(cpu.read(instruction_counter) == 0);
  cpu.preload(counter<0>, constant<1>);
  cpu.preload(counter<1>, constant<2>);
  cpu.preload(instruction_counter, constant<3>);
  cpu.reset(counters(guest, counter<0> | instruction_counter));
  CHECK(cpu.read(counter<0>) == 0);
  CHECK(cpu.read(counter<1>) == 2);
  CHECK(cpu.read(instruction_counter) == 0);
  const auto all = measure(cpu, plan(guest, everywhere, event::ld_retired),
                           [&] { chip.inject(event::ld_retired, 12); });
  CHECK(all[event::ld_retired].value() == 12);
}

template <class Core>
void check_low_halves(Core core) {
  host::model chip{core};
  const unit external{core, chip.mmio()};
  REQUIRE(unlock(external, chip.debug()) == status::ok);
  external.reset_all();
  external.configure(counter<1>, event::ld_retired, everywhere);
  external.reset(counter<0> | counter<1>);
  external.preload(counter<1>, overflow_after(constant<10>));
  external.start(counter<1>);
  chip.inject(event::ld_retired, 13);
  CHECK(external.overflows() == counter<1>);
  CHECK(external.read(counter<1>) == 3);
  std::uint64_t indexed = 0;
  CHECK(external.read(counter_at(1), indexed) == status::ok);
  CHECK(indexed == 3);
  CHECK(unit{core, chip.sysreg(el1)}.read(counter<1>) == 0x1'0000'0003);
}

TEST_CASE("with thresholds or RME, the memory-mapped view has a count's low half") {
  check_low_halves(pmuv3.with(feature::th));
  check_low_halves(pmuv3.with(feature::rme));
}

TEST_CASE("a pmuv3 unit on 64-bit counters gets flags and CHAIN at 32 bits") {
  host::model chip{pmuv3.with(feature::p5)};
  const unit cpu{pmuv3, chip.sysreg(el1)};
  cpu.configure(counter<0>, event::ld_retired, everywhere);
  cpu.configure(counter<1>, event::chain, everywhere);
  cpu.preload(counter<0>, overflow_after(constant<2>));
  cpu.start(counter<0> | counter<1>);
  chip.inject(event::ld_retired, 0x1'0000'0005);
  CHECK(chip.sysreg(el1).load<regs::pmevcntr_el0_t<0>::Layout>() == 0x2'0000'0003);
  CHECK(cpu.read(counter<1>) == 2);
  CHECK(cpu.overflows() == counter<0>);

  cpu.clear_overflows(counter<0>);
  unit{pmuv3.with(feature::p5), chip.sysreg(el1)}.modify(regs::pmcr_el0.lp(constant<1>));
  chip.inject(event::ld_retired, 0x1'0000'0000);
  CHECK(cpu.read(counter<1>) == 2);
  CHECK(cpu.overflows().empty());
}

TEST_CASE("a core's number is in Aff1 where MT is set") {
  host::model chip{cortex_a55};
  const unit external{cortex_a55, chip.mmio()};
  chip.set_affinity(3);
  CHECK(external.read(regs::pmdevaff0).bits() == 0x8100'0300);
  CHECK(check_identity(external, 3) == status::ok);
  CHECK(check_identity(external, 0) == status::other_core);

  chip.set_mpidr(0x1'810E'0000);  // The low half is that of a real Neoverse N1.
  CHECK(check_identity(external, 0) == status::ok);
  CHECK(check_identity(external, 14) == status::other_core);
  CHECK(check_identity(external, mpidr{0x1'810E'0000}) == status::ok);
  CHECK(check_identity(external, mpidr{0x1'810F'0000}) == status::other_core);
  CHECK(check_identity(external, mpidr{0x0'810E'0000}) == status::other_core);

  chip.set_mpidr(0x8000'0100);  // Without MT, Aff1 is the cluster.
  CHECK(check_identity(external, 0) == status::other_core);
  CHECK(check_identity(external, 1) == status::other_core);
}

TEST_CASE("a comma between assignments to sets is no misuse") {
  auto low = counters(pmuv3, counter<0>);
  auto high = low;
  for (unsigned i = 0; i < 1; low = low | counter<1>, high = counter<2>, ++i) {
  }
  CHECK(low.bits() == 0b011);
  CHECK(high.bits() == 0b100);
}

}  // namespace
