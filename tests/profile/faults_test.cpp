// Profiles of programs that do what they should not, or that end their regions early.
#include <doctest/doctest.h>

#include <cstdint>
#include <memory>
#include <string>

#include <pmu/compare.hpp>
#include <pmu/cores.hpp>

#include "machine.hpp"

TEST_CASE_FIXTURE(started, "extremes that omit a visit are marked") {
  visit(b, 10);
  auto outer = begin(a);
  auto inner = begin(b);
  work(9000);
  CHECK(b.maximum()[branches].has(caveat::unfinished));
  outer.reset();
  inner.reset();
  CHECK(b.maximum()[branches].has(caveat::out_of_order));
  CHECK(b.minimum().outcome() == status::left_out_of_order);
}

TEST_CASE_FIXTURE(started, "a name within the same name is counted as a recursion") {
  region namesake{basic, "a"};
  {
    const auto open = profile.enter(a);
    work(1);
    const auto between = profile.enter(b);
    visit(namesake, 20);
  }
  visit(namesake, 300);
  CHECK(profile["a"].calls() == 3);
  CHECK(exactly(profile["a"].total()) == 321);
  CHECK(exactly(profile["a"].self()) == 321);
  CHECK(exactly(namesake.total()) == 320);
}

TEST_CASE_FIXTURE(started, "a region or a task may end before the report") {
  {
    const auto worker = std::make_unique<task<basic_plan>>(basic, "worker");
    profile.switch_to(*worker);
    for (const char* name : {"first", "second"}) {
      visit(*std::make_unique<region<basic_plan>>(basic, name), 7);
    }
  }
  visit(a, 1);
  profile.stop();
  CHECK(folded() == "worker 0\nworker;first 7\nworker;second 7\nworker;a 1\n");
}

TEST_CASE_FIXTURE(machine, "without a spare path, only a region that lasts is in the report") {
  static region lasting{basic, "lasting"};
  static profiler small{cpu, basic, 0_c};
  REQUIRE(small.start() == status::ok);
  const auto visit_both = [&] {
    const auto outer = small.enter(lasting);
    work(5);
    const auto inner = small.enter(a);
    work(60);
  };
  visit_both();
  visit_both();
  CHECK(small.outcome() == status::too_few_paths);
  CHECK(exactly(small["lasting"].self()) == 10);
  CHECK(exactly(a.total()) == 120);
  small.reset();
  CHECK(a.calls() == 0);
  visit_both();
  CHECK(exactly(a.total()) == 60);
  CHECK(small.outcome() == status::too_few_paths);
  small.stop();
}

TEST_CASE_FIXTURE(started, "a profiler that another core uses is marked") {
  visit(a, 0);
  visit(a, 100);
  hardware.set_affinity(1);
  SUBCASE("in a usual visit") { visit(a, 5); }
  SUBCASE("in a first visit") { visit(b, 5); }
  SUBCASE("by starting it") { CHECK(profile.start() == status::other_profiler); }
  hardware.set_affinity(0);
  CHECK(!a.total()[branches].valid());
  CHECK(a.total().outcome() == status::other_profiler);
  CHECK(profile.outcome() == status::other_profiler);
}

TEST_CASE_FIXTURE(started, "a task that is running is read up to now") {
  task busy{basic, "busy"};
  profile.switch_to(busy);
  work(100'000);
  CHECK(busy.total()[branches].value() == 100'000);
  CHECK(busy.total()[branches].has(caveat::unfinished));
}

TEST_CASE_FIXTURE(started, "a time base that starts during a profile outlasts it") {
  cpu.configure(cycle_counter, everywhere);
  cpu.start(cycle_counter);
  const std::uint64_t epoch = cpu.read(cycle_counter);
  visit(a, 10);
  CHECK((a.total()[cycles].exact() && a.total()[cycles].value() == 20));
  profile.stop();
  work(100);
  CHECK(cpu.read(cycle_counter) - epoch == 220);
}

TEST_CASE_FIXTURE(started, "a stopped cycle counter is seen after its flag has been set") {
  hardware.inject(cycles, 1ULL << 32);
  visit(b, 1);
  {
    const auto open = profile.enter(a);
    cpu.stop(cycle_counter);
    work(990);
  }
  CHECK(a.total()[cycles].has(caveat::disturbed));
}

TEST_CASE_FIXTURE(started, "a reset is seen in a visit that rewinds have made long") {
  {
    const auto open = profile.enter(a);
    for (int i = 0; i < 10; ++i) {
      visit(b, 100'000'000);
    }
    cpu.preload(counter<0>, 0_c);
  }
  CHECK(a.total()[branches].has(caveat::disturbed));
  CHECK(exactly(b.total()) == 1'000'000'000);
}

TEST_CASE_FIXTURE(started, "a visit on another core is closed by a reset") {
  visit(a, 0);
  visit(a, 100);
  hardware.set_affinity(1);
  visit(a, 5);
  hardware.set_affinity(0);
  CHECK(profile.outcome() == status::other_profiler);
  profile.reset();
  visit(a, 10);
  work(5000);
  visit(b, 7);
  CHECK(folded() == "a 10\nb 7\n");
}

TEST_CASE_FIXTURE(started, "a minimum that lacks a visit proves no lower limit") {
  visit(a, 1000);
  profile.stop();
  visit(a, 1);
  CHECK(at_least(500, a.minimum()[branches]) == status::count_not_valid);
  CHECK(at_least(500, a.maximum()[branches]) == status::ok);
}

TEST_CASE_FIXTURE(started, "another profiler's visit marks the region's row until a reset") {
  started other;
  visit(a, 10);
  other.visit(a, 99);
  CHECK(profile["a"].total().outcome() == status::other_profiler);
  profile.reset();
  visit(a, 3);
  CHECK(exactly(a.total()) == 3);
}

TEST_CASE_FIXTURE(started, "a reset forgets the failure of a profile that was merged") {
  const machine idle;
  machine sum;
  CHECK(sum.profile.merge(idle.profile) == status::ok);
  CHECK(sum.profile.outcome() == status::profiler_not_started);
  sum.profile.reset();
  CHECK(sum.profile.merge(profile) == status::ok);
  CHECK(sum.profile.outcome() == status::ok);
}

TEST_CASE("counts keep their caveats through another start") {
  constexpr auto one = plan(cortex_a53, everywhere, branches);
  host::model hardware{cortex_a53};
  hardware.enter(el3);
  const unit cpu{cortex_a53, hardware.sysreg(el3)};
  profiler profile{cpu, one};
  region job{one, "job"};
  for (const bool is_allowed : {false, true}) {
    cpu.modify(regs::mdcr_el3.spme(truncated(is_allowed)));
    REQUIRE(profile.start() == status::ok);
    const auto open = profile.enter(job);
    hardware.inject(branches, 1000);
  }
  CHECK(job.total()[branches].has(caveat::blocked));
}
