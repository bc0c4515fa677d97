// Profiles of programs that do what they should not, or that end their regions early.
#include <doctest/doctest.h>

#include <cstdint>
#include <memory>
#include <string>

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
