// Regions on an emulated core whose instruction count is exact.
#include <cstdint>

#include <pmu/profiler.hpp>
#include <pmu/sampler.hpp>

#include "check.hpp"

namespace {

using namespace pmu;

constexpr unit cpu{cortex_a53, sysreg(el1)};
constexpr auto retired = event::inst_retired;
constexpr auto cycles = event::cpu_cycles;
constexpr auto basic = plan(cortex_a53, everywhere, retired, metric::ipc);

profiler profile{cpu, basic};
region outer{basic, "outer"}, inner{basic, "inner"}, other{basic, "other"};
region deep{basic, "deep"}, handler{basic, "handler"};

/// The user's own instructions for one visit: a call, a frame, and up to three addresses.
constexpr std::uint64_t own_call = 12;

void expect(std::uint64_t count, const decltype(basic)::results& found, std::uint64_t slack = 0,
            unsigned line = __builtin_LINE()) {
  const std::uint64_t value = found[retired].value();
  check::that(found[retired].valid() && found[cycles].exact(), __FILE__, line);
  check::equal(value >= count && value <= count + slack ? count : value, count, __FILE__, line);
  check::equal(found[cycles].value(), value, __FILE__, line);
}

[[gnu::noinline]] void visit_inner() {
  const auto visit = profile.enter(inner);
  NOPS(30);
}

[[gnu::noinline]] void visit_outer() {
  const auto visit = profile.enter(outer);
  NOPS(100);
  visit_inner();
}

[[gnu::noinline]] void recurse(unsigned depth) {
  const auto visit = profile.enter(deep);
  NOPS(50);
  if (depth > 0) {
    recurse(depth - 1);
  }
}

void totals_equal_the_nops() {
  check::that(profile.start() == status::ok);
  profile.reset();
  for (unsigned i = 0; i < 3000; ++i) {
    visit_outer();
  }
  check::equal(inner.calls(), 3000);
  expect(3000UL * 30, inner.total());
  expect(3000UL * 30, inner.self());
  expect(30, inner.minimum());
  expect(30, inner.maximum());
  expect(3000UL * 130, outer.total(), 3000 * own_call);
  expect(3000UL * 100, outer.self(), 3000 * own_call);
  // The first visit takes the long way, and must count the same.
  expect(outer.minimum()[retired].value(), outer.maximum());

  recurse(9);
  check::equal(deep.calls(), 10);
  expect(500, deep.total(), 10 * (own_call + 4));
  expect(deep.total()[retired].value(), deep.self());
}

/// In a loop every address stays in a register, so no visit has fewer instructions of its own.
[[gnu::noinline]] void visit_in_a_loop(unsigned rounds) {
  for (unsigned i = 0; i < rounds; ++i) {
    const auto whole = profile.enter(outer);
    {
      const auto part = profile.enter(inner);
      NOPS(30);
    }
    {
      const auto part = profile.enter(other);
      NOPS(10);
    }
  }
}

void a_region_holds_all_of_its_parts() {
  profile.reset();
  visit_in_a_loop(pin(100U));
  expect(100UL * 30, inner.total());
  expect(100UL * 10, other.total());
  expect(100UL * 40, outer.total(), 100 * own_call);
}

void a_second_caller_costs_nothing() {
  profile.reset();
  for (unsigned i = 0; i < 100; ++i) {
    visit_outer();
    const auto visit = profile.enter(other);
    visit_inner();
  }
  expect(200UL * 30, inner.total());
  expect(outer.minimum()[retired].value(), outer.maximum());
}

void a_visit_is_cheap() {
  constexpr auto spare = plan(cortex_a53, everywhere, retired, leaving(counter<0>));
  const auto visits = [] {
    for (unsigned i = 0; i < 1000; ++i) {
      const auto visit = profile.enter(inner);
    }
  };
  const std::uint64_t cost =
      (measure(cpu, spare, visits)[retired].value() / 1000) - 2;  // The loop.
  virt::print("A visit takes ", cost, " instructions.\n");
#ifndef __OPTIMIZE_SIZE__
  check::that(cost <= 85);
#endif
}

void a_counter_goes_back_to_its_origin() {
  // As after a long sleep. It wraps at each instruction of the entry in turn.
  for (std::uint32_t left = 1; left < 300; ++left) {
    profile.reset();
    cpu.preload(counter<0>, truncated(0U - left));
    visit_outer();
    visit_outer();
    expect(60, inner.total());
    expect(outer.minimum()[retired].value(), outer.maximum());
  }
}

sampler ticks{counter<5>, 4_c};

void on_interrupt(std::uint64_t address) {
  const auto visit = profile.enter(handler);
  NOPS(1000);
  ticks.handle_interrupt(cpu, address);
}

void a_handler_leaves_the_interrupted_self() {
  profile.reset();
  cpu.configure(counter<5>, event::sw_incr, everywhere);
  check::that(ticks.start(cpu, 1) == status::ok);
  for (unsigned i = 0; i < 20; ++i) {
    const auto visit = profile.enter(outer);
    cpu.increment(counter<5>);
    cpu.synchronize();
  }
  ticks.stop(cpu);
  check::equal(handler.calls(), 20);
  check::that(outer.total()[retired].value() > 20UL * 1000);
  expect(0, outer.self(), 20UL * 100);  // The way into and out of the handler.
}

}  // namespace

int virt::main() {
  run_in(non_secure_el1, [] {
    cpu.reset_all();
    totals_equal_the_nops();
    a_region_holds_all_of_its_parts();
    a_second_caller_costs_nothing();
    a_visit_is_cheap();
    a_counter_goes_back_to_its_origin();
  });
  run_with_pmu_interrupt(on_interrupt, a_handler_leaves_the_interrupted_self);
  run_in(non_secure_el1, [] {
    // Beside a time base, and a rival on the plan's own counter.
    profile.stop();
    cpu.configure(cycle_counter, everywhere);
    cpu.configure(counter<0>, cycles, everywhere);
    cpu.reset(cycle_counter | counter<0>);
    cpu.start(cycle_counter | counter<0>);
    totals_equal_the_nops();
    a_region_holds_all_of_its_parts();
    profile.stop();
    cpu.stop(cycle_counter | counter<0>);
    check::equal(cpu.read(cycle_counter), cpu.read(counter<0>));
    report(profile, put_character);
  });
  return check::verdict();
}
