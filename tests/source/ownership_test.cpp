// Measuring beside other users of the PMU, in what only the host model can show.
#include <doctest/doctest.h>

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <vector>

#include <pmu/cores.hpp>
#include <pmu/host/model.hpp>
#include <pmu/measure.hpp>
#include <pmu/sampler.hpp>
#include <pmu/total.hpp>

namespace {

using namespace pmu;

constexpr auto branches = event::br_pred;
constexpr auto basic = plan(cortex_a53, everywhere, branches, event::cpu_cycles);

struct machine {
  host::model hardware{cortex_a53};
  unit<std::remove_const_t<decltype(cortex_a53)>, decltype(hardware.sysreg(el1))> cpu{
      cortex_a53, hardware.sysreg(el1)};

  [[nodiscard]] std::vector<std::uint64_t> counters() const {
    return {cpu.enabled().bits(),
            cpu.overflows().bits(),
            cpu.read(counter<0>),
            cpu.read(cycle_counter),
            cpu.read(regs::pmevtyper_el0<0>).bits(),
            cpu.read(regs::pmccfiltr_el0).bits()};
  }
};

}  // namespace

TEST_CASE_FIXTURE(machine, "work that throws leaves the counters as they were found") {
  cpu.configure(counter<0>, event::l1d_cache, el0);
  cpu.preload(counter<0>, 77_c);
  cpu.preload(cycle_counter, 88_c);
  const auto found = counters();
  const auto fail = [&] {
    hardware.inject(branches, 5);
    throw std::runtime_error{"The work failed."};
  };
  CHECK_THROWS_AS(static_cast<void>(measure(cpu, basic, fail)), std::runtime_error);
  CHECK(counters() == found);
  CHECK_THROWS_AS(count_during(cpu, counter<0>, fail), std::runtime_error);
  CHECK(counters() == found);
}

TEST_CASE_FIXTURE(machine, "each core has its own owners") {
  machine other;
  decltype(basic)::results here;
  decltype(basic)::results there;
  std::optional<decltype(scope{cpu, basic, here})> first{std::in_place, cpu, basic, here};
  hardware.inject(branches, 3);
  {
    const scope second{other.cpu, basic, there};
    other.hardware.inject(branches, 40);
    first.reset();
    other.hardware.inject(branches, 2);
  }
  CHECK((here[branches].valid() && here[branches].value() == 3));
  CHECK((there[branches].valid() && there[branches].value() == 42));
}

TEST_CASE_FIXTURE(machine, "counters that all raise interrupts are never taken") {
  cpu.enable_interrupts(all_counters(cortex_a53));
  cpu.start(all_counters(cortex_a53));
  const auto found = counters();
  int runs = 0;
  const auto result = measure(cpu, basic, [&] { ++runs; });
  CHECK(runs == 1);
  CHECK(result.outcome() == status::counter_in_use);
  CHECK(result[branches].has(caveat::not_measured));
  CHECK(counters() == found);
}

TEST_CASE("without counters the work still runs, once") {
  host::model hardware{pmuv3.with_counters(0_c)};
  const unit cpu{cortex_a53, hardware.sysreg(el1)};
  int runs = 0;
  const auto result = measure(cpu, basic, [&] { ++runs; });
  CHECK(runs == 1);
  CHECK(result.outcome() == status::too_few_counters);
  CHECK(!result[branches].valid());
  decltype(basic)::results repeated[3];
  CHECK(repeat(cpu, basic, repeated, warm_up(2), [&] { ++runs; }).outcome() != status::ok);
  CHECK(runs == 1 + 2 + 3);
}

TEST_CASE_FIXTURE(machine, "a running counter is free only if it was given no event") {
  cpu.start(all_counters(cortex_a53));
  const auto work = [&] {
    hardware.inject(branches, 4);
    hardware.inject(event::l1d_cache, 30);
  };
  CHECK(measure(cpu, basic, work)[branches].value() == 4);
  CHECK(cpu.enabled() == all_counters(cortex_a53));

  for (unsigned i = 0; i < cortex_a53.counters; ++i) {
    REQUIRE(cpu.configure(counter_at(i), event::l1d_cache, everywhere) == status::ok);
  }
  CHECK(measure(cpu, basic, work).outcome() == status::counter_in_use);
  CHECK((cpu.read(counter<0>) == 30 && cpu.read(counter<5>) == 30));
}

TEST_CASE_FIXTURE(machine, "the cycle counter's divider and width are put back") {
  for (const std::uint64_t control : {0x01U, 0x09U, 0x41U, 0x49U}) {
    cpu.write(value{regs::pmcr_el0, control});
    const auto result = measure(cpu, basic, [&] { hardware.inject(event::cpu_cycles, 640); });
    CHECK(result[event::cpu_cycles].value() == 640);
    CHECK((cpu.read(regs::pmcr_el0).bits() & 0xFF) == control);
  }
}

TEST_CASE_FIXTURE(machine, "a counter that the work starts runs on, and the others go back") {
  cpu.preload(cycle_counter, 88_c);
  const auto result = measure(cpu, basic, [&] {
    cpu.configure(counter<0>, event::l1d_cache, everywhere);
    cpu.reset(counter<0>);
    cpu.start(counter<0>);
    hardware.inject(event::l1d_cache, 5);
  });
  hardware.inject(event::l1d_cache, 60);
  CHECK(result[branches].has(caveat::disturbed));
  CHECK(cpu.read(counter<0>) == 65);
  CHECK((cpu.enabled() == counter<0> && cpu.read(cycle_counter) == 88));
}

TEST_CASE("a wide count is right where counters have more bits than the profile says") {
  constexpr auto generic = plan(pmuv3, everywhere, wide(branches));
  constexpr std::uint64_t events = (std::uint64_t{3} << 32) + 5;
  host::model narrow{pmuv3};
  host::model wider{pmuv3.with(feature::p5)};
  for (host::model* hardware : {&narrow, &wider}) {
    const unit cpu{pmuv3, hardware->sysreg(el1)};
    const auto result = measure(cpu, generic, [&] { hardware->inject(branches, events); });
    CHECK(result[wide(branches)].exact());
    CHECK(result[wide(branches)].value() == events);
  }
}

TEST_CASE("a task that begins to measure at any access of another's gets a right or marked count") {
  unsigned interruptions = 0;
  for (bool was_interrupted = true; was_interrupted; ++interruptions) {
    machine core;
    decltype(basic)::results second;
    std::optional<decltype(scope{core.cpu, basic, second})> open;
    unsigned accesses = 0;
    std::uint64_t expected = 1100;
    core.hardware.before_each_access([&] {
      if (accesses++ == interruptions) {
        open.emplace(core.cpu, basic, second);
        core.hardware.inject(branches, 100);
      }
    });
    const auto first = measure(core.cpu, basic, [&] {
      expected += open ? 7U : 0U;
      core.hardware.inject(branches, 7);
    })[branches];
    core.hardware.before_each_access({});
    core.hardware.inject(branches, 1000);
    was_interrupted = open.has_value();
    open.reset();
    CAPTURE(interruptions);
    CHECK((!first.valid() || first.value() == 7 || first.value() == 107));
    CHECK((!second[branches].valid() || second[branches].value() == expected));
    CHECK(core.cpu.enabled().empty());
  }
  CHECK(interruptions > 30);
}

TEST_CASE_FIXTURE(machine, "a counter that the plan leaves does not start with the PMU") {
  cpu.configure(counter<5>, branches, everywhere);
  cpu.reset(counter<5>);
  cpu.enable(counter<5>);
  constexpr auto beside = plan(cortex_a53, everywhere, branches, leaving(counter<5>));
  CHECK(measure(cpu, beside, [&] { hardware.inject(branches, 40); })[branches].value() == 40);
  hardware.inject(branches, 2);
  CHECK(cpu.read(counter<5>) == 0);
  CHECK(cpu.enabled().contains(counter<5>));
}

TEST_CASE_FIXTURE(machine, "with no counter to be had, a plan of two passes runs the work once") {
  constexpr auto two =
      plan(cortex_a53, everywhere, branches, event::l1d_cache,
           leaving(counter<1> | counter<2> | counter<3> | counter<4> | counter<5>));
  static_assert(two.passes == 2);
  cpu.enable_interrupts(all_counters(cortex_a53));
  cpu.start(all_counters(cortex_a53));
  int runs = 0;
  CHECK(measure(cpu, two, [&] { ++runs; }).outcome() == status::counter_in_use);
  CHECK(runs == 1);
}

TEST_CASE_FIXTURE(machine, "a sampler does not stop a counter that has passed to somebody else") {
  sampler ticks{counter<2>, 8_c};
  REQUIRE(ticks.start(cpu, 100, branches, everywhere) == status::ok);
  cpu.reset_all();
  cpu.configure(counter<2>, branches, everywhere);
  cpu.start(counter<2>);
  ticks.stop(cpu);
  CHECK(cpu.enabled().contains(counter<2>));
}

TEST_CASE_FIXTURE(machine, "a count that has wrapped is too small, and never too large") {
  const auto result = measure(cpu, basic, [&] { hardware.inject(branches, (1ULL << 32) + 9); });
  CHECK(result[branches].has(caveat::wrapped));
  CHECK(result[branches].value() == 9);
}
