// Tasks that begin and end, interrupts and timelines, where they meet the profiler's other calls.
#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <memory>
#include <new>
#include <string>

#include <pmu/compare.hpp>

#include "machine.hpp"

namespace {

struct scheduling : started {
  task_pool<basic_plan, 2> pool{basic, {}};
  task<basic_plan> idle{basic, "idle"};
  region<basic_plan> timer{basic, "timer"};

  void interrupt(std::uint64_t events) {
    const auto open = profile.enter_interrupt(timer);
    work(events);
  }
};

}  // namespace

TEST_CASE_FIXTURE(scheduling, "an interrupt is in neither the task nor the region around it") {
  profile.switch_to(idle);
  for (std::uint64_t i = 0; i < 40; ++i) {  // More than there are spare paths.
    const auto open = profile.enter(i % 2 == 0 ? a : b);
    work(3003);
    interrupt(i * 10);
  }
  profile.stop();
  CHECK(exactly(a.maximum()) == 3003);
  CHECK(exactly(idle.total()) == 40 * 3003);
  CHECK(exactly(timer.total()) == 10 * 39 * 40 / 2);
  CHECK(exactly(timer.maximum()) == 390);
  CHECK(timer.calls() == 40);
  // The plan's time is cycles, of which there are two for each event.
  CHECK(b.elapsed().value() == 2 * (3003 + 390));
  CHECK(at_most(2 * 3003, b.elapsed()) == status::outside_budget);
  CHECK(at_most(2 * (3003 + 390), b.elapsed()) == status::ok);
}

TEST_CASE_FIXTURE(scheduling, "interrupts before start and after stop are no misuse") {
  profile.stop();
  interrupt(5);
  REQUIRE(profile.start() == status::ok);
  interrupt(7);
  {
    const auto open = profile.enter_interrupt(timer);
    profile.stop();
  }
  REQUIRE(profile.start() == status::ok);
  visit(a, 3);
  CHECK(exactly(timer.maximum()) == 7);
  CHECK(exactly(a.total()) == 3);
  CHECK(profile.outcome() == status::ok);
}

TEST_CASE_FIXTURE(scheduling, "a region keeps its ordinary visits when it becomes a handler's") {
  visit(timer, 5);
  visit(timer, 5);
  {
    const auto open = profile.enter(a);
    interrupt(100);
  }
  CHECK(exactly(timer.total()) == 110);
  CHECK(exactly(a.total()) == 0);
}

TEST_CASE_FIXTURE(scheduling, "a handler whose stack is switched away spoils the profile") {
  using open = decltype(profile.enter_interrupt(timer));
  std::unique_ptr<open> first{new open{profile.enter_interrupt(timer)}};
  const auto second = profile.enter_interrupt(b);
  first.reset();
  CHECK(profile.outcome() == status::left_out_of_order);
  CHECK_FALSE(timer.total()[branches].valid());
}

TEST_CASE_FIXTURE(scheduling, "a region is marked if its task may stand for several threads") {
  profile.switch_to(idle);
  profile.switch_to(idle);
  visit(b, 10);
  {
    const auto open = profile.enter(a);
    profile.switch_to(idle);
    work(100'000);
  }
  CHECK(a.total()[branches].has(caveat::unconfirmed));
  CHECK(exactly(b.total()) == 10);
}

TEST_CASE_FIXTURE(scheduling, "a task that ends takes its open visits along") {
  task<basic_plan>* const worker = profile.begin_task(pool, "worker");
  profile.switch_to(worker);
  // The guards of a deleted task are never destroyed.
  using open = decltype(profile.enter(a));
  alignas(open) unsigned char stack[3][sizeof(open)];
  new (stack[0]) open{profile.enter(a)};
  work(5);
  new (stack[1]) open{profile.enter(b)};
  new (stack[2]) open{profile.enter(a)};
  work(20);
  profile.switch_to(idle);
  profile.end_task(*worker);
  for (auto& frame : stack) {
    std::fill(std::begin(frame), std::end(frame), 0xA5);
  }
  CHECK(exactly(worker->total()) == 25);
  CHECK(a.total()[branches].value() == 25);
  CHECK(a.total()[branches].has(caveat::unfinished));

  profile.reset();
  CHECK(profile.begin_task(pool, "worker") == worker);
  profile.switch_to(worker);
  visit(a, 9);
  profile.stop();
  CHECK(exactly(a.total()) == 9);
  CHECK(exactly(worker->total()) == 9);
  CHECK(b.calls() == 0);
}

TEST_CASE_FIXTURE(scheduling, "a pool loses no count, and says when it has run out") {
  const auto run = [&](const char* name, std::uint64_t events) {
    task<basic_plan>* const made = profile.begin_task(pool, std::string{name}.c_str());
    profile.switch_to(made);
    visit(a, events);
    profile.switch_to(idle);
    if (made != nullptr) {
      profile.end_task(*made);
    }
    return made;
  };
  for (int i = 0; i < 10; ++i) {
    run("first", 1);
    run("second", 2);
  }
  CHECK(profile.outcome() == status::ok);
  CHECK(run("third", 4) == nullptr);
  CHECK(profile.outcome() == status::too_few_tasks);
  CHECK(exactly(profile["first"].total()) == 10);
  CHECK(exactly(profile["second"].total()) == 20);
  CHECK(exactly(a.total()) == 34);
  CHECK(printed(format::table).find("The pool has too few tasks.") != std::string::npos);

  profile.reset();
  CHECK(run("third", 4) != nullptr);
  CHECK(exactly(profile["third"].total()) == 4);
  CHECK(profile.outcome() == status::ok);
}

TEST_CASE_FIXTURE(scheduling, "a pool's tasks may share a name, and a long one is cut whole") {
  const std::string kept(30, 'x');
  const std::string name = kept + "\xC3\xA9";
  task<basic_plan>* const first = profile.begin_task(pool, name.c_str());
  task<basic_plan>* const second = profile.begin_task(pool, name.c_str());
  REQUIRE(first != second);
  profile.switch_to(first);
  work(1);
  profile.switch_to(second);
  work(2);
  profile.stop();
  CHECK(exactly(first->total()) == 1);
  CHECK(exactly(profile[kept.c_str()].total()) == 3);
}

TEST_CASE_FIXTURE(scheduling, "a reset begins a waiting visit's elapsed time again") {
  profile.switch_to(idle);
  const auto open = begin(a);
  work(1000);
  {
    auto inner = begin(b);
    interrupt(1000);
    profile.reset();
    interrupt(30);
    work(4);
  }
  CHECK(exactly(b.total()) == 4);
  CHECK(b.elapsed().value() == 2 * 34);
}

TEST_CASE_FIXTURE(scheduling, "a merge keeps an interrupt's extremes and the worst visit") {
  profile.switch_to(idle);
  visit(a, 10);
  {
    const auto open = profile.enter(a);
    work(50);
    interrupt(7);
  }
  interrupt(9);
  profile.stop();
  profiler<model_unit, basic_plan> all{cpu, basic};
  REQUIRE(all.merge(profile) == status::ok);
  CHECK(exactly(all["timer"].minimum()) == 7);
  CHECK(exactly(all["timer"].maximum()) == 9);
  CHECK(all["a"].elapsed().value() == 2 * 57);
  CHECK(all["a"].worst().count.value() == 2 * 50);
  CHECK(all["a"].worst().ended_at == 2 * 67);
  CHECK(std::string{all["a"].worst().task} == "idle");
}

TEST_CASE_FIXTURE(machine, "a timeline freezes on a visit that is no new maximum, until a reset") {
  profiler recording{cpu, basic, timeline<8>};
  const auto visit_for = [&](region<basic_plan>& where, std::uint64_t events) {
    const auto open = recording.enter(where);
    work(events);
  };
  REQUIRE(recording.start() == status::ok);
  visit_for(a, 1);
  visit_for(a, 1000);
  recording.freeze_when(a, above(200));
  visit_for(b, 5000);
  visit_for(a, 100);
  CHECK_FALSE(recording.is_frozen());
  visit_for(a, 101);
  CHECK(recording.is_frozen());
  recording.reset();
  CHECK_FALSE(recording.is_frozen());
  visit_for(a, 101);
  CHECK(recording.is_frozen());
}
