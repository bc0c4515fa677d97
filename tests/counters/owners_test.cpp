// Totals and samplers beside the other users of the counters, on the host model.
#include <doctest/doctest.h>

#include <cstdint>
#include <random>
#include <type_traits>

#include <pmu/am62l.hpp>
#include <pmu/chain.hpp>
#include <pmu/diagnose.hpp>
#include <pmu/host/model.hpp>
#include <pmu/sampler.hpp>
#include <pmu/save.hpp>
#include <pmu/total.hpp>

namespace {

using namespace pmu;

constexpr auto counted = event::l1d_cache;
constexpr std::uint64_t range = 1ULL << 32;

struct board {
  host::model chip{cortex_a53};
  unit<std::decay_t<decltype(cortex_a53)>, host::bus<false, 1>> cpu{cortex_a53, chip.sysreg(el1)};
  total<counter_t<2>> sum{counter<2>};
  sampler<counter_t<2>, 4> samples{counter<2>, 4_c};

  /// Each does all that a program might, though it was refused.
  void try_to_take() {
    CHECK(sum.start(cpu, event::br_pred, el0) == status::counter_in_use);
    CHECK(samples.start(cpu, 10, event::br_pred, el0) == status::counter_in_use);
    CHECK_FALSE(sum.handle_interrupt(cpu));
    CHECK_FALSE(samples.handle_interrupt(cpu, 0));
    sum.stop(cpu);
    samples.stop(cpu);
    CHECK((sum.read(cpu) == 0 && !sum.valid()));
  }
};

}  // namespace

TEST_CASE_FIXTURE(board, "a running counter stays its owner's, with its count and its flag") {
  cpu.configure(counter<2>, counted, everywhere);
  cpu.start(counter<2>);
  chip.inject(counted, range + 40);
  try_to_take();
  chip.inject(counted, 2);
  CHECK((cpu.read(counter<2>) == 42 && cpu.overflows() == counter<2>));
}

TEST_CASE_FIXTURE(board, "a counter of software increments is somebody's too") {
  cpu.configure(counter<2>, event::sw_incr, everywhere);
  cpu.start(counter<2>);
  try_to_take();
  cpu.increment(counter<2>);
  CHECK(cpu.read(counter<2>) == 1);
}

TEST_CASE_FIXTURE(board, "a total keeps its wrap from those who had its counter before") {
  REQUIRE(sum.start(cpu, counted, everywhere) == status::ok);
  chip.inject(counted, 7);
  sum.stop(cpu);
  total owner{counter<2>};
  REQUIRE(owner.start(cpu) == status::ok);
  chip.inject(counted, range + 1);
  CHECK((sum.read(cpu) == 7 && sum.valid() && !sum.handle_interrupt(cpu)));
  try_to_take();
  CHECK((owner.handle_interrupt(cpu) && owner.read(cpu) == range + 1));
}

TEST_CASE_FIXTURE(board, "a running cycle counter is somebody's, even with a filter of 0") {
  cpu.start(cycle_counter);
  chip.inject(event::cpu_cycles, 600);
  CHECK(total{cycle_counter}.start(cpu) == status::counter_in_use);
  CHECK(sampler{cycle_counter, 4_c}.start(cpu, 97, el0) == status::counter_in_use);
  chip.inject(event::cpu_cycles, 50);
  CHECK(cpu.read(cycle_counter) == 650);
}

TEST_CASE_FIXTURE(board, "a counter that a boot loader enabled and gave no event is free") {
  cpu.start(all_counters(cortex_a53));
  REQUIRE(sum.start(cpu, counted, everywhere) == status::ok);
  CHECK(sampler{counter<3>, 4_c}.start(cpu, 100, counted, everywhere) == status::ok);
  chip.inject(counted, 9);
  CHECK((sum.read(cpu) == 9 && sum.valid()));
}

TEST_CASE_FIXTURE(board,
                  "a total or a sampler starts again, unless the PMU was cleared for another") {
  REQUIRE(samples.start(cpu, 10, counted, everywhere) == status::ok);
  REQUIRE(samples.start(cpu, fixed_period{20}) == status::ok);
  CHECK(cpu.read(counter<2>) == range - 20);
  cpu.reset_all();
  REQUIRE(sum.start(cpu) == status::ok);
  chip.inject(counted, range + 3);
  REQUIRE(sum.start(cpu) == status::ok);
  CHECK((sum.read(cpu) == 0 && !chip.interrupt()));
  cpu.reset_all();
  cpu.start(counter<2>);
  try_to_take();
  CHECK(cpu.enabled() == counter<2>);
}

TEST_CASE_FIXTURE(board, "a set-up that is refused leaves a total stopped, and no interrupt") {
  REQUIRE(sum.start(cpu, counted, everywhere) == status::ok);
  chip.inject(counted, range);
  CHECK(sum.start(cpu, raw_event(checked(0x400)), el0) == status::value_does_not_fit);
  CHECK((!sum.valid() && !chip.interrupt() && cpu.enabled().empty()));
}

TEST_CASE_FIXTURE(board, "a new task starts its own total on the counter of the old task's") {
  REQUIRE(sum.start(cpu, counted, everywhere) == status::ok);
  chip.inject(counted, range + 11);
  const auto old_task = save(cpu, counter<2>);
  restore(cpu, decltype(old_task){});
  total own{counter<2>};
  REQUIRE(own.start(cpu) == status::ok);
  chip.inject(counted, 4);
  CHECK(own.read(cpu) == 4);
  restore(cpu, old_task);
  CHECK(sum.read(cpu) == range + 11);
}

TEST_CASE_FIXTURE(board, "a pair takes neither of its counters from an owner") {
  for (const unsigned taken : {4U, 5U}) {
    cpu.reset_all();
    REQUIRE(cpu.configure(counter_at(taken), counted, everywhere) == status::ok);
    REQUIRE(cpu.start(counter_at(taken)) == status::ok);
    CHECK(configure_pair(cpu, counter<4>, event::br_pred, el0) == status::counter_in_use);
    chip.inject(counted, 8);
    CHECK(cpu.read(counter<4>) + cpu.read(counter<5>) == 8);
  }
}

TEST_CASE_FIXTURE(board, "why_zero pauses no owner's counter, with a spare one or without") {
  constexpr auto owned = counter<0> | counter<1> | counter<2> | counter<3> | counter<4>;
  for (unsigned i = 0; i < 3; ++i) {
    REQUIRE(cpu.configure(counter_at(i), counted, everywhere) == status::ok);
  }
  cpu.configure(counter<3>, counted, el0);
  cpu.configure(counter<4>, raw_event(0x2F_c), everywhere);
  cpu.start(owned | counter<5>);
  chip.before_each_access([&] { CHECK(cpu.enabled().contains(owned)); });
  CHECK(why_zero(cpu, counter<0>) == status::ok);
  CHECK(why_zero(cpu, counter<3>) == status::filter_excludes_context);
  chip.enter(secure & el1);
  CHECK(why_zero(cpu, counter<0>) == status::secure_counting_prohibited);

  cpu.configure(counter<5>, counted, everywhere);
  chip.before_each_access([&] { CHECK(cpu.enabled() == (owned | counter<5>)); });
  CHECK(why_zero(cpu, counter<0>) == status::cannot_tell);
  CHECK(why_zero(cpu, counter<3>) == status::filter_excludes_context);
  CHECK(why_zero(cpu, counter<4>) == status::event_not_implemented);
  chip.enter(el3);
  CHECK(why_zero(cpu.on(chip.sysreg(el3)), counter<0>) == status::secure_counting_prohibited);
}

TEST_CASE_FIXTURE(board, "a time base keeps its divider while others start, and across a switch") {
  cpu.modify(regs::pmcr_el0.e(1_c), regs::pmcr_el0.d(1_c));
  cpu.enable(cycle_counter);
  cpu.start(counter<0>);
  CHECK(cpu.start(counter_at(1)) == status::ok);
  cpu.start(counters(cortex_a53, counter<3>));
  chip.inject(event::cpu_cycles, 128);
  const auto task = save(cpu, cycle_counter);
  cpu.start(counters(cortex_a53, cycle_counter));
  CHECK(cpu.read(regs::pmcr_el0.lc) == 1);
  restore(cpu, task);
  chip.inject(event::cpu_cycles, 192);
  CHECK(cpu.read(cycle_counter) == 5);
}

TEST_CASE("a total on a 64-bit event counter leaves a time base its divider") {
  constexpr auto core = pmuv3.with(feature::p5);
  host::model chip{core};
  const unit cpu{core, chip.sysreg(el1)};
  cpu.modify(regs::pmcr_el0.e(1_c), regs::pmcr_el0.d(1_c));
  cpu.enable(cycle_counter);
  REQUIRE(total{counter<0>}.start(cpu, counted, everywhere) == status::ok);
  chip.inject(event::cpu_cycles, 640);
  CHECK(cpu.read(cycle_counter) == 10);
}

TEST_CASE_FIXTURE(board, "the handler sees a second wrap that follows a reading") {
  REQUIRE(sum.start(cpu, counted, everywhere) == status::ok);
  chip.inject(counted, range + 500);
  CHECK((sum.read(cpu) == range + 500 && sum.valid()));
  chip.inject(counted, range - 100);
  CHECK(sum.handle_interrupt(cpu));
  chip.inject(counted, 1000);
  CHECK((sum.read(cpu) == (2 * range) + 1400 && !sum.valid()));
  REQUIRE(sum.start(cpu) == status::ok);
  CHECK(sum.valid());
}

TEST_CASE("a total that is read once in each range is right, and marked only for a missed wrap") {
  for (unsigned seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    std::mt19937 random{seed};
    board core;
    REQUIRE(core.sum.start(core.cpu, counted, everywhere) == status::ok);
    std::uint64_t truth = 0;
    std::uint64_t handled = 0;
    bool missed = false;
    for (unsigned step = 0; step < 20; ++step) {
      const std::uint64_t events = random();
      core.chip.inject(counted, events);
      truth += events;
      missed = missed || truth / range > handled + 1;
      if (random() % 4 != 0) {
        core.sum.handle_interrupt(core.cpu);
        handled = truth / range;
      }
      REQUIRE(core.sum.read(core.cpu) == truth);
      REQUIRE(core.sum.valid() == !missed);
    }
  }
}

TEST_CASE_FIXTURE(board, "why_zero names an absent event, even if the filter is for other code") {
  cpu.configure(counter<0>, raw_event(0x2F_c), el0);
  cpu.start(counter<0>);
  CHECK(why_zero(cpu, counter<0>) == status::event_not_implemented);
}
