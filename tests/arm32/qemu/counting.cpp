// Measuring on a PMUv1 or a PMUv2: alone, nested, and beside others who use the counters.
#include <cstdint>

#include <pmu/diagnose.hpp>
#include <pmu/measure.hpp>
#include <pmu/probe.hpp>
#include <pmu/save.hpp>

#include "armv7.hpp"

namespace {

using namespace pmu;
using namespace pmu::literals;

/// The Cortex-R5 has no event for cycles, so no other counter can stand in for its cycle counter.
constexpr bool shares_cycles = !decltype(tested)::has(feature::v2);

profiler profile{cpu, both};
region outer{both, "outer"}, inner{both, "inner"};

[[gnu::noinline]] counts measure_nops() {
  return measure(cpu, both, [] { NOPS(300); });
}

[[gnu::noinline]] counts scope_of_nops() {
  counts found;
  {
    const scope measuring{cpu, both, found};
    NOPS(77);
  }
  return found;
}

[[gnu::noinline]] counts measure_call(void (*work)()) { return measure(cpu, both, work); }

[[gnu::noinline]] void start_time_base(std::uint32_t from) {
  cpu.configure(cycle_counter, everywhere);
  cpu.preload(cycle_counter, truncated(from));
  cpu.start(cycle_counter);
}

/// QEMU's A7 and A15 have EL2 and EL3 only on a machine that asks for them.
void probes() {
  const probe_result found = probe(cpu);
  const bool is_whole = shares_cycles || found.has(feature::el3);
  check::that(found.verdict == (is_whole ? status::ok : status::feature_missing));
  check::equal(found.counters(), decltype(tested)::counters);
  check::that(found.has(feature::v2) != shares_cycles && !found.has(feature::v3));
  check::that(shares_cycles || probe(cortex_r5, found.ids).verdict == status::other_core);
  check::that(probe(cortex_a15, found.ids).verdict != status::ok ||
              probe(cortex_a7, found.ids).verdict != status::ok);
}

/// With EL3 the core starts in Secure state, where QEMU counts no events.
void says_that_secure_state_does_not_count() {
  cpu.reset_all();
  const counts found = measure_nops();
  check::that(found[retired].has(caveat::blocked) && !found[retired].valid());
  cpu.configure(counter<1>, retired, everywhere);
  cpu.start(counter<1>);
  check::that(why_zero(cpu, counter<1>) == status::secure_counting_prohibited);
  virt::print("Secure state\n");
}

void measures_alone() {
  expect_exactly(measure_nops(), 300);
  expect_exactly(scope_of_nops(), 77);
  check::that(cpu.enabled().empty());
}

void nests() {
  static counts within[2];
  static constexpr auto measure_within = [] {
    within[0] = measure_nops();
    within[1] = scope_of_nops();
  };
  static void (*volatile const call)() = measure_within;
  const counts shorter = measure_call([] {
    call();
    NOPS(1);
  });
  const counts longer = measure_call([] {
    call();
    NOPS(51);
  });
  expect_exactly(within[0], 300);
  expect_exactly(within[1], 77);
  check::that(shorter[retired].value() > 300 + 77);
  expect_exactly(longer, shorter[retired].value() + 50);
}

void leaves_a_time_base_running() {
  start_time_base(1000);
  cpu.configure(counter<2>, retired, everywhere);
  cpu.start(counter<2>);
  const auto lead = [] { return cpu.read(cycle_counter) - cpu.read(counter<2>); };
  static std::uint64_t (*volatile const read_lead)() = lead;
  const std::uint64_t before = read_lead();
  expect_exactly(measure_nops(), 300);
  expect_exactly(scope_of_nops(), 77);
  check::equal(read_lead(), before);

  check::that(profile.start() == (shares_cycles ? status::counter_in_use : status::ok));
  profile.stop();
  check::equal(read_lead(), before);
}

/// The wrap moves through the set-up, the calibration and the window.
void measures_while_a_time_base_wraps() {
  start_time_base(0);
  static_cast<void>(measure_nops());
  const auto length = static_cast<std::uint32_t>(cpu.read(cycle_counter));
  for (std::uint32_t left = 100; left < length; left += 97) {
    cpu.reset_all();
    start_time_base(0 - left);
    const counts found = measure_nops();
    check::equal(found[cycles].value(), 300);
    check::that(found[cycles].valid() && found[retired].exact());
    check::equal(found[cycles].has(caveat::may_have_wrapped), shares_cycles);
    check::that(cpu.overflows().contains(cycle_counter));  // It is the time base's to clear.
  }
}

/// Four billion instructions would take too long, so the work moves the counter to its end.
void marks_a_wrap_of_its_own_counter() {
  const counts found = measure_call([] {
    cpu.preload(cycle_counter, overflow_after(50_c));
    NOPS(100);
  });
  check::that(found[cycles].has(caveat::wrapped) && !found[cycles].valid());
  check::that(found[retired].exact());
}

[[gnu::noinline]] void visit_inner() {
  const auto visit = profile.enter(inner);
  NOPS(30);
}

[[gnu::noinline]] void visit_outer() {
  const auto visit = profile.enter(outer);
  NOPS(200);
  {
    const auto within = profile.enter(inner);
    NOPS(30);
  }
}

void counts_regions() {
  check::that(profile.start() == status::ok);
  profile.reset();
  for (int i = 0; i < 5; ++i) {
    visit_inner();
    visit_outer();
    visit_outer();
  }
  expect_exactly(inner.minimum(), 30);
  expect_exactly(inner.maximum(), 30);
  expect_exactly(inner.total(), 450);
  // The instructions that pass the inner visit's arguments are the outer region's own.
  const std::uint64_t own = outer.minimum()[retired].value() - 30;
  check::that(own >= 200 && own <= 204);
  expect_exactly(outer.self(), 10 * own);
  expect_exactly(outer.total(), 10 * (own + 30));

  const counts beside = measure_nops();
  check::equal(beside[retired].value(), 300);
  check::equal(beside[cycles].value(), 300);
  check::equal(beside[cycles].has(caveat::may_have_wrapped), shares_cycles);
  profile.stop();
}

/// The profiler moves its cycle counter back long before it can wrap.
void rewinds_the_cycle_counter() {
  static constexpr std::uint32_t far = 1U << 30;
  check::that(profile.start() == status::ok);
  profile.reset();
  {
    const auto visit = profile.enter(outer);
    for (int i = 0; i < 5; ++i) {
      cpu.preload(cycle_counter, truncated(cpu.read(cycle_counter) + far));
      visit_inner();
      check::that(cpu.read(cycle_counter) < far);
    }
  }
  expect_exactly(inner.minimum(), 30);
  expect_exactly(inner.maximum(), 30);
  check::that(outer.total()[cycles].exact());
  check::equal((outer.total()[cycles].value() + (far / 2)) / far, 5);

  // A measurement that shares the counter sees it go back.
  cpu.preload(cycle_counter, truncated(far));
  const counts around = measure_call(visit_inner);
  check::equal(around[cycles].has(caveat::disturbed), shares_cycles);
  check::equal(around[cycles].exact(), !shares_cycles);
  profile.stop();
}

/// PMUv1 has no PMOVSSET, so there `restore` must make the counters overflow again.
void restores_pending_overflows() {
  constexpr auto saved_ones = counter<0> | counter<1> | cycle_counter;
  cpu.configure(counter<0>, event::sw_incr, everywhere);
  cpu.configure(counter<1>, event::sw_incr, everywhere);
  cpu.configure(counter<2>, event::sw_incr, everywhere);
  cpu.preload(counter<0>, overflow_after(1_c));
  cpu.start(counter<0> | counter<1> | counter<2>);
  start_time_base(0U - 50);
  for (int i = 0; i < 3; ++i) {
    cpu.increment(counter<0> | counter<1> | counter<2>);
  }
  NOPS(100);
  cpu.stop(cycle_counter);
  const std::uint64_t time = cpu.read(cycle_counter);
  constexpr std::uint64_t pending = 0x8000'0001;
  check::equal(cpu.overflows().bits(), pending);

  const auto saved = save(cpu, saved_ones);
  check::equal(cpu.overflows().bits(), 0);
  expect_exactly(measure_nops(), 300);
  restore(cpu, saved);
  check::equal(cpu.overflows().bits(), pending);
  check::equal(cpu.enabled().bits(), 0b111);
  check::equal(cpu.read(cycle_counter), time);
  cpu.increment(counter<0> | counter<1> | counter<2>);
  check::equal(cpu.read(counter<0>), 3);
  check::equal(cpu.read(counter<1>), 4);
  check::equal(cpu.read(counter<2>), 4);
}

void says_why_a_counter_is_zero() {
  cpu.configure(counter<1>, event::sw_incr, everywhere);
  check::that(why_zero(cpu, counter<1>) == status::pmu_disabled);
  start_time_base(0);
  check::that(why_zero(cpu, cycle_counter) == status::ok);
  check::that(why_zero(cpu, counter<1>) == status::counter_disabled);
  cpu.start(counter<1>);
  check::that(why_zero(cpu, counter<1>) == status::ok);
  check::that(why_zero(cpu, counter_at(6)) == status::no_such_counter);

  const auto set_type = [](std::uint32_t bits) {
    asm volatile("mcr p15, 0, %0, c9, c12, 5; isb; mcr p15, 0, %1, c9, c13, 1; isb"
                 :
                 : "r"(1), "r"(bits));
  };
  set_type(0x3F);  // None of the three cores has this event.
  check::that(why_zero(cpu, counter<1>) == status::event_not_implemented);
  if constexpr (!shares_cycles) {
    set_type(0x8000'0008);  // Instructions, but not at PL1.
    check::that(why_zero(cpu, counter<1>) == status::filter_excludes_context);
  }
  check::equal(cpu.read(counter<1>), 0);
}

}  // namespace

int arm32::main() {
  probes();
  if (probe(cpu).has(feature::el3)) {
    says_that_secure_state_does_not_count();
    return check::verdict();
  }
  void (*const tests[])() = {measures_alone,
                             nests,
                             leaves_a_time_base_running,
                             measures_while_a_time_base_wraps,
                             marks_a_wrap_of_its_own_counter,
                             counts_regions,
                             rewinds_the_cycle_counter,
                             restores_pending_overflows,
                             says_why_a_counter_is_zero};
  for (const auto test : tests) {
    cpu.reset_all();
    test();
  }
  return check::verdict();
}
