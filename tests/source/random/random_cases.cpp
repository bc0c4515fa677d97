// Meetings of the PMU's users that are too rare for a short run of random programs to reach.
#include <doctest/doctest.h>

#include <pmu/diagnose.hpp>
#include <pmu/host/model.hpp>
#include <pmu/save.hpp>
#include <pmu/total.hpp>

#include "random_plans.hpp"

namespace {

using namespace pmu;
using random_program::chained;
using random_program::two_passes;

constexpr auto on_counter_0 = plan(
    cortex_a53, everywhere, leaving(counter<1> | counter<2> | counter<3> | counter<4> | counter<5>),
    event::inst_retired);

struct board {
  host::model chip{cortex_a53};
  decltype(unit{cortex_a53, chip.sysreg(el1)}) cpu{cortex_a53, chip.sysreg(el1)};
};

}  // namespace

TEST_CASE_FIXTURE(board, "a pair whose low half has carried is still not taken") {
  const auto outer = measure(cpu, chained, [&] {
    chip.inject(event::inst_retired, 0xF000'0005);
    static_cast<void>(measure(cpu, two_passes, [] {}));
    chip.inject(event::inst_retired, 7);
  });
  CHECK(outer[event::inst_retired].valid());
  CHECK(outer[event::inst_retired].value() == 0xF000'000C);
}

TEST_CASE_FIXTURE(board, "a counter does not pause when a measurement that shares it counts 0") {
  const auto outer = measure(cpu, on_counter_0, [&] {
    chip.before_each_access([&] { CHECK(cpu.enabled().contains(counter<0>)); });
    const auto inner = measure(cpu, on_counter_0, [] {});
    chip.before_each_access({});
    CHECK(inner[event::inst_retired].has(caveat::unconfirmed));
  });
  CHECK(outer[event::inst_retired].valid());
}

TEST_CASE_FIXTURE(board,
                  "why_zero does not pause a counter that can count, if another is stopped") {
  cpu.configure(counter<0>, event::l1d_cache, everywhere);
  cpu.start(counter<0>);
  chip.before_each_access([&] { CHECK(cpu.enabled().contains(counter<0>)); });
  CHECK(why_zero(cpu, counter<0>) == status::ok);
}

TEST_CASE_FIXTURE(board,
                  "a handler that reprograms the counter at any moment gives no wrong count") {
  for (unsigned moment = 0; moment < 40; ++moment) {
    unsigned accesses = 0;
    chip.before_each_access([&] {
      if (accesses++ == moment) {
        cpu.configure(counter<0>, event::l1d_cache, everywhere);
      }
    });
    const auto result = measure(cpu, on_counter_0, [&] { chip.inject(event::inst_retired, 5); });
    CHECK((!result[event::inst_retired].valid() || result[event::inst_retired].value() == 5));
  }
}

TEST_CASE_FIXTURE(board, "a measurement that found the PMU off leaves it on for a new total") {
  cpu.enable(counter<0>);
  total sum{counter<3>};
  cpu.configure(counter<3>, event::l1d_cache, everywhere);
  static_cast<void>(measure(cpu, on_counter_0, [&] { CHECK(sum.start(cpu) == status::ok); }));
  chip.inject(event::l1d_cache, 9);
  CHECK(sum.read(cpu) == 9);
}

TEST_CASE_FIXTURE(board, "a task's time base goes on after another task's measurement has ended") {
  cpu.enable(counter<0>);
  decltype(save(cpu, cycle_counter)) other;
  static_cast<void>(measure(cpu, on_counter_0, [&] {
    cpu.start(cycle_counter);
    other = save(cpu, cycle_counter);
  }));
  restore(cpu, other);
  chip.inject(event::cpu_cycles, 9);
  CHECK(cpu.read(cycle_counter) == 9);
}

TEST_CASE_FIXTURE(board, "a stopped total keeps its number while a measurement has its counter") {
  total sum{counter<0>};
  cpu.configure(counter<0>, event::l1d_cache, everywhere);
  REQUIRE(sum.start(cpu) == status::ok);
  chip.inject(event::l1d_cache, 9);
  sum.stop(cpu);
  static_cast<void>(measure(cpu, on_counter_0, [&] { CHECK(sum.read(cpu) == 9); }));
}
