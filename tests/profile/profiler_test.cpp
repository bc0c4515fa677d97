// The profiler on the host model, where only the test makes events happen.
#include <doctest/doctest.h>

#include <cstdint>
#include <memory>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>

#include "machine.hpp"

namespace {}  // namespace

TEST_CASE_FIXTURE(machine, "entering before start touches no register, and is marked") {
  hardware.enter(non_secure & el0);  // Any access would trap.
  visit(a, 5);
  hardware.enter(non_secure & el1);
  CHECK(a.total().outcome() == status::profiler_not_started);
  REQUIRE(profile.start() == status::ok);
  visit(a, 5);
  CHECK(!a.total()[branches].valid());
  profile.reset();
  visit(a, 5);
  CHECK(exactly(a.total()) == 5);
  CHECK(exactly(b.total()) == 0);
  CHECK(!b.minimum()[branches].valid());
}

TEST_CASE_FIXTURE(started, "a system that runs on after stop keeps its profile") {
  task idle{basic, "idle"};
  visit(a, 5);
  profile.stop();
  visit(a, 100);
  profile.switch_to(idle);
  CHECK(idle.calls() == 0);
  CHECK(a.calls() == 1);
  CHECK(a.total()[branches].has(caveat::unfinished));
  REQUIRE(profile.start() == status::ok);
  visit(a, 7);
  CHECK(a.total()[branches].valid());
  CHECK(a.total()[branches].value() == 12);
}

TEST_CASE_FIXTURE(started, "a measurement that finds no counter takes none of the profiler's") {
  constexpr auto same_counter = plan(pmuv3, everywhere, event::l1d_cache);
  for (unsigned other = 1; other < pmuv3.counters; ++other) {
    REQUIRE(cpu.enable_interrupts(counter_at(other)) == status::ok);
    REQUIRE(cpu.start(counter_at(other)) == status::ok);
  }
  {
    const auto open = profile.enter(a);
    CHECK(measure(cpu, same_counter, [&] { work(5); }).outcome() == status::counter_in_use);
  }
  CHECK(exactly(a.total()) == 5);
}

TEST_CASE_FIXTURE(started, "totals pass 32 bits, and only a visit that is too long is marked") {
  for (int i = 0; i < 5; ++i) {
    work(std::uint64_t{7} << 31);
    visit(a, 3'000'000'000);
  }
  CHECK(exactly(a.total()) == 15'000'000'000);
  visit(b, (std::uint64_t{2} << 32) - 5);
  CHECK(b.total()[branches].has(caveat::wrapped));
  CHECK(b.total()[cycles].exact());
}

TEST_CASE_FIXTURE(machine, "a wide event has no visit that is too long") {
  constexpr auto paired = plan(pmuv3, everywhere, wide(branches));
  profiler wide_profile{cpu, paired};
  region slow{paired, "slow"};
  REQUIRE(wide_profile.start() == status::ok);
  for (int i = 0; i < 2; ++i) {
    const auto open = wide_profile.enter(slow);
    work(20'000'000'000);
  }
  CHECK(slow.total()[branches].exact());
  CHECK(slow.total()[branches].value() == 40'000'000'000);
}

TEST_CASE_FIXTURE(started, "leaving out of order is marked") {
  auto first = begin(a);
  auto second = begin(b);
  first.reset();
  second.reset();
  CHECK(a.total().outcome() == status::left_out_of_order);
  CHECK(b.total()[branches].has(caveat::out_of_order));
  region later{basic, "later"};
  visit(later, 9);
  CHECK(exactly(later.total()) == 9);
  CHECK(folded() == "a;[out of order] 0\na;b;[out of order] 0\nlater 9\n");
}

TEST_CASE_FIXTURE(started, "a rival that meddles with a counter is noticed in a usual visit") {
  visit(a, 0);
  visit(a, 100);
  {
    const auto open = profile.enter(a);
    work(5);
    SUBCASE("") { cpu.stop(counter<0>); }
    SUBCASE("") { cpu.reset(counter<0>); }
    SUBCASE("") { cpu.configure(counter<0>, event::l1d_cache, everywhere); }
    SUBCASE("") { cpu.modify(regs::pmcr_el0.e(0_c)); }
    work(5);
  }
  CHECK(a.total()[branches].has(caveat::disturbed));
}

TEST_CASE_FIXTURE(started, "a measurement and a profiler both stay right, each within the other") {
  const auto around = profile.enter(a);
  const auto result = measure(cpu, basic, [&] {
    for (int i = 0; i < 3; ++i) {
      visit(b, 400'000'000);
    }
  });
  CHECK(exactly(result) == 1'200'000'000);
  CHECK(exactly(b.total()) == 1'200'000'000);
  CHECK(a.total()[branches].has(caveat::unfinished));
  CHECK(a.total()[branches].value() == 1'200'000'000);
}

TEST_CASE_FIXTURE(started, "a region of another core is marked, and profiles merge by name") {
  started second;
  visit(a, 10);
  second.visit(second.a, 30);
  {
    const auto open = second.profile.enter(second.a);
    second.visit(second.b, 7);
  }
  profiler too_small{cpu, basic, 1_c};
  CHECK(too_small.merge(second.profile) == status::too_few_paths);
  CHECK(!too_small["a"].total()[branches].valid());

  REQUIRE(profile.merge(second.profile) == status::ok);
  CHECK(profile["a"].calls() == 3);
  CHECK(exactly(profile["a"].total()) == 47);
  CHECK(exactly(profile["a"].self()) == 40);
  CHECK(exactly(profile["a"].minimum()) == 7);
  CHECK(exactly(profile["a"].maximum()) == 30);
  CHECK(exactly(profile["b"].total()) == 7);

  const machine never_started;
  profiler sum{cpu, basic};
  REQUIRE(sum.merge(profile) == status::ok);
  CHECK(sum.outcome() == status::ok);
  REQUIRE(sum.merge(never_started.profile) == status::ok);
  CHECK(sum.outcome() == status::profiler_not_started);

  second.visit(a, 1);
  CHECK(a.total().outcome() == status::other_profiler);
}

TEST_CASE_FIXTURE(started, "each format has every path") {
  region odd{basic, "=\"x\";\n"};
  for (std::uint64_t i = 1; i <= 2; ++i) {
    const auto open = profile.enter(a);
    work(10);
    visit(b, 3 * i);
  }
  CHECK(
      printed(format::table) ==
      "br_pred       calls    total     self  minimum  maximum    share\n"
      "a                 2       29       20       13       16   100.0%\n"
      "  b               2        9        9        3        6    31.0%\n"
      "(outside)         -        0        -        -        -     0.0%  unfinished\n"
      "(profiler)        -        0        -        -        -     0.0%  unfinished\n"
      "(total)           -       29        -        -        -   100.0%  unfinished\n"
      "\n"
      "rate           calls     total      self   minimum   maximum     share\n"
      "a                  2  0.500000  0.500000         -         -         -\n"
      "  b                2  0.500000  0.500000         -         -         -\n"
      "(outside)          -         -         -         -         -         -  zero divisor; unfinished\n"
      "(profiler)         -         -         -         -         -         -  zero divisor; unfinished\n"
      "(total)            -  0.500000         -         -         -         -  unfinished\n");
  visit(odd, 1);
  CHECK(folded() == "a 20\na;b 9\n=\"x\"\\x3b\\x0a 1\n");
  CHECK(printed(format::csv).find("\n\"a;b\",\"br_pred\",2,9,9,3,6,,30.0,") != std::string::npos);
  CHECK(printed(format::csv).find("\n\"'=\"\"x\"\"\\x3b\\x0a\",") != std::string::npos);
  const auto parsed = nlohmann::json::parse(printed(format::json));
  CHECK(parsed["regions"][0]["regions"][0]["items"][0]["maximum"] == 6);
  CHECK(parsed["regions"][0]["items"][1]["minimum"].is_null());
  CHECK(parsed["regions"][1]["name"] == "=\"x\";\n");
}

TEST_CASE_FIXTURE(started, "a handler may come at any moment of a visit") {
  std::uint64_t handled = 0;
  hardware.before_each_access([&] {
    visit(b, 1000);
    ++handled;
  });
  for (int i = 0; i < 10; ++i) {
    visit(a, 7);
  }
  hardware.before_each_access({});
  CHECK(handled >= 10);
  CHECK(exactly(b.total()) == 1000 * handled);
  CHECK(exactly(a.self()) == 70);
}
