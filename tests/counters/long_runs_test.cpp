// Races, on the host model: each test makes an overflow fall between every two accesses in turn.
#include <cstdint>
#include <functional>

#include <pmu/am62l.hpp>
#include <pmu/chain.hpp>
#include <pmu/diagnose.hpp>
#include <pmu/host/model.hpp>
#include <pmu/sampler.hpp>
#include <pmu/save.hpp>
#include <pmu/total.hpp>

#include "support/recording.hpp"

namespace {

using namespace pmu;

constexpr auto counted = event::l1d_cache;
constexpr std::uint64_t range = 1ULL << 32;

struct A53 {
  host::model chip{cortex_a53, 3};
  unit<std::decay_t<decltype(cortex_a53)>, host::bus<false, 1>> cpu{cortex_a53, chip.sysreg(el1)};
  std::uint64_t truth = 0;  ///< The events that came while counter 0 was on.
  unsigned accesses = 0;

  A53() {
    cpu.reset_all();
    cpu.configure(counter<0>, counted, everywhere);
  }

  void happen(std::uint64_t events) {
    truth += cpu.enabled().contains(counter<0>) ? events : 0;
    chip.inject(counted, events);
  }

  /// The events come before access `gap`, and the interrupt is taken `latency` accesses later.
  void race(unsigned gap, std::uint64_t events, unsigned latency,
            const std::function<void()>& handler) {
    chip.before_each_access([=, self = this] {
      if (self->accesses == gap) {
        self->happen(events);
      }
      if (self->accesses++ >= gap + latency && self->chip.interrupt()) {
        handler();
      }
    });
  }

  void end_race() { chip.before_each_access({}); }
};

template <class Sampler>
std::uint64_t periods_in(Sampler& profile) {
  std::uint64_t periods = profile.dropped();
  for (sample one; profile.take(one);) {
    periods += one.periods;
  }
  return periods;
}

}  // namespace

TEST_CASE("a total loses and doubles nothing") {
  for (unsigned gap = 0; gap < 14; ++gap) {
    for (const unsigned latency : {0U, 1U, 2U, 100U}) {
      A53 core;
      total sum{counter<0>};
      REQUIRE(sum.start(core.cpu) == status::ok);
      core.happen(range - 2);
      core.race(gap, 5, latency, [&] { sum.handle_interrupt(core.cpu); });
      for (int reading = 0; reading < 8; ++reading) {
        const std::uint64_t before = core.truth;
        const std::uint64_t seen = sum.read(core.cpu);
        REQUIRE((seen == before || seen == core.truth));
      }
      core.end_race();
      sum.handle_interrupt(core.cpu);
      REQUIRE(sum.read(core.cpu) == range + 3);
      REQUIRE_FALSE(core.chip.interrupt());
    }
  }
}

TEST_CASE("an overflow during a total's handler is counted once") {
  for (unsigned gap = 0; gap < 3; ++gap) {
    A53 core;
    total sum{counter<0>};
    REQUIRE(sum.start(core.cpu) == status::ok);
    core.happen(range - 2);
    core.race(gap, 5, 100, [] {});
    sum.handle_interrupt(core.cpu);
    sum.handle_interrupt(core.cpu);
    core.end_race();
    REQUIRE(sum.read(core.cpu) == range + 3);
  }
}

TEST_CASE("a chained pair never tears") {
  for (unsigned gap = 0; gap < 4; ++gap) {
    A53 core;
    REQUIRE(configure_pair(core.cpu, counter<0>, counted, everywhere) == status::ok);
    core.cpu.start(pair_at(counter<0>));
    core.happen((3 * range) - 1);
    core.race(gap, 1, 100, [] {});
    REQUIRE(read_pair(core.cpu, counter<0>) == (3 * range) - (gap < 3 ? 0 : 1));
  }
}

TEST_CASE("P6: reading never writes") {
  host::recorder log;
  const unit cpu{cortex_a53, log.sysreg(el1)};
  CHECK(total{counter<0>}.read(cpu) + read_pair(cpu, counter<2>) == 0);
  for (const std::string& access : log.take()) {
    CHECK(access.rfind("msr", 0) != 0);
  }
}

TEST_CASE("the sampler accounts for every period, whatever comes during its handler") {
  for (unsigned gap = 0; gap < 12; ++gap) {
    A53 core;
    sampler profile{counter<0>, 8_c};
    REQUIRE(profile.start(core.cpu, fixed_period{100}) == status::ok);
    core.happen(130);
    core.race(gap, 250, 100, [] {});
    REQUIRE(profile.handle_interrupt(core.cpu, 0));
    core.end_race();
    profile.handle_interrupt(core.cpu, 0);
    REQUIRE_FALSE(core.chip.interrupt());
    REQUIRE(periods_in(profile) == core.truth / 100);
    REQUIRE(range - core.cpu.read(counter<0>) == 100 - (core.truth % 100));
  }
}

TEST_CASE(
    "P8: an overflow anywhere in a task switch is counted once, and the next period is right") {
  for (unsigned gap = 0; gap < 30; ++gap) {
    for (const unsigned latency : {0U, 1U, 3U, 100U}) {
      A53 core;
      sampler profile{counter<0>, 8_c};
      REQUIRE(profile.start(core.cpu, fixed_period{100}) == status::ok);
      core.happen(95);
      core.race(gap, 10, latency, [&] { profile.handle_interrupt(core.cpu, 0); });
      const auto task = save(core.cpu, counter<0>);
      REQUIRE_FALSE(core.chip.interrupt());
      core.cpu.configure(counter<0>, event::br_pred, el0);
      core.cpu.preload(counter<0>, 12345_c);
      restore(core.cpu, task);
      core.end_race();
      profile.handle_interrupt(core.cpu, 0);
      core.happen(1);
      REQUIRE(periods_in(profile) == core.truth / 100);
      REQUIRE(range - core.cpu.read(counter<0>) == 100 - (core.truth % 100));
    }
  }
}

TEST_CASE_FIXTURE(A53, "P9: the handler acknowledges with a full ring and with a stopped counter") {
  sampler profile{counter<0>, 2_c};
  CHECK(profile.start(cpu, 0) == status::value_does_not_fit);
  CHECK(profile.start(cpu, range + 1) == status::value_does_not_fit);
  REQUIRE(profile.start(cpu, fixed_period{10}) == status::ok);
  for (std::uint64_t address = 1; address <= 5; ++address) {
    happen(10);
    if (address == 5) {
      cpu.stop(counter<0>);
    }
    REQUIRE(chip.interrupt());
    CHECK(profile.handle_interrupt(cpu, address));
    CHECK_FALSE(chip.interrupt());
  }
  CHECK(cpu.enabled().empty());
  CHECK(profile.dropped() == 3);
  sample one;
  CHECK((profile.take(one) && one.address == 1 && profile.take(one) && one.address == 2 &&
         !profile.take(one)));
}

TEST_CASE_FIXTURE(A53, "the whole PMU survives a power-down") {
  cpu.configure(cycle_counter, el1);
  cpu.write(regs::pmuserenr_el0.cr(1_c));
  cpu.enable_interrupts(counter<0>);
  cpu.start(counter<0> | cycle_counter);
  happen(range + 5);
  chip.inject(event::cpu_cycles, 3 * range);
  chip.enter(el3);
  const unit before{cortex_a53, chip.sysreg(el3)};
  before.modify(regs::mdcr_el2.hpmn(4_c));
  auto saved = save_all(before);
  saved.pmcr_el0 |= 0x6;  // P14: as if P and C had been kept.

  host::model woken{cortex_a53, 99};
  woken.enter(el3);
  restore(unit{cortex_a53, woken.sysreg(el3)}, saved);
  woken.enter(non_secure & el1);
  woken.cycle({{counted, 2}});
  const unit after{cortex_a53, woken.sysreg(el1)};
  CHECK(after.read(counter<0>) == 7);
  CHECK(after.read(cycle_counter) == (3 * range) + 1);
  CHECK(after.read(regs::pmcr_el0.n) == 4);
  CHECK(after.read(regs::pmuserenr_el0).bits() == 4);
  CHECK((after.overflows() == counter<0> && woken.interrupt()));
}

TEST_CASE("an interrupt anywhere in why_zero leaves the next period right") {
  for (unsigned latency = 0; latency < 30; ++latency) {
    A53 core;
    sampler profile{counter<0>, 8_c};
    REQUIRE(profile.start(core.cpu, fixed_period{100}) == status::ok);
    core.happen(130);
    core.race(0, 0, latency, [&] { profile.handle_interrupt(core.cpu, 0); });
    REQUIRE(why_zero(core.cpu, counter<0>) == status::ok);
    core.end_race();
    profile.handle_interrupt(core.cpu, 0);
    REQUIRE(range - core.cpu.read(counter<0>) == 70);
  }
}

TEST_CASE_FIXTURE(A53, "a stopped total keeps a pending wrap, and lowers the line") {
  total sum{counter<0>};
  REQUIRE(sum.start(cpu) == status::ok);
  happen(range + 1);
  sum.stop(cpu);
  CHECK((sum.read(cpu) == range + 1 && !chip.interrupt()));
}

TEST_CASE("a pair whose event does not fit is left unwritten") {
  host::recorder log;
  const unit cpu{cortex_a53, log.sysreg(el1)};
  CHECK(configure_pair(cpu, counter<0>, raw_event(checked(0x411)), el0) ==
        status::value_does_not_fit);
  for (const std::string& access : log.take()) {
    CHECK(access.rfind("msr", 0) != 0);
  }
}
