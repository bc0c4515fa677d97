// Measuring beside other users of the PMU. Each expected count is a number of NOPs or increments.
#include <pmu/access.hpp>
#include <pmu/diagnose.hpp>
#include <pmu/measure.hpp>
#include <pmu/sampler.hpp>
#include <pmu/save.hpp>
#include <pmu/total.hpp>

#include "check.hpp"
#include "ownership.hpp"

namespace {

using namespace pmu;
using namespace ownership;

constexpr unit monitor{cortex_a53, sysreg(el3)};
constexpr unit hypervisor{cortex_a53, sysreg(el2)};
constexpr auto cycles = event::cpu_cycles;

void expect_exactly(std::uint64_t count, const decltype(basic)::results& result,
                    unsigned line = __builtin_LINE()) {
  check::equal(result[retired].valid() ? result[retired].value() : ~0ULL, count, __FILE__, line);
  check::equal(result[cycles].exact() ? result[cycles].value() : ~0ULL, count, __FILE__, line);
}

void another_file_changes_no_count() {
  expect_exactly(5, measure(cpu, basic, [] { NOPS(5); }));
  check::equal(measure_unoptimized([] { NOPS(20); }) - measure_unoptimized([] { NOPS(5); }), 15);
}

decltype(basic)::results innermost;

template <int Depth, int Padding = 0>
[[gnu::noinline]] decltype(basic)::results nest() {
  if constexpr (Depth == 0) {
    return innermost = measure(cpu, basic, [] { NOPS(100); });
  } else {
    return measure(cpu, basic, [] {
      static_cast<void>(nest<Depth - 1>());
      __asm__ volatile(".rept %c0; nop; .endr" ::"n"(Padding));
    });
  }
}

void measurements_nest() {
  const auto plain = nest<1>();
  const auto padded = nest<1, 1000>();
  expect_exactly(100, innermost);
  expect_exactly(plain[retired].value() + 1000, padded);
  check::that(plain[retired].value() > 100);

  const auto deeper_than_there_are_counters = nest<8>();
  expect_exactly(100, innermost);
  check::that(deeper_than_there_are_counters[retired].valid());
}

void a_time_base_loses_nothing() {
  cpu.reset_all();
  cpu.configure(cycle_counter, everywhere);
  cpu.configure(counter<5>, cycles, everywhere);
  cpu.start(cycle_counter | counter<5>);
  expect_exactly(0, measure(cpu, basic, [] {}));
  expect_exactly(37, measure(cpu, basic, [] { NOPS(37); }));
  decltype(basic)::results scoped;
  {
    const scope measuring{cpu, basic, scoped};
    NOPS(123);
  }
  expect_exactly(123, scoped);
  constexpr auto other_filter = plan(cortex_a53, el1, cycles, leaving(counter<5>));
  check::equal(measure(cpu, other_filter, [] { NOPS(9); })[cycles].value(), 9);
  check::that(why_zero(cpu, cycle_counter) == status::ok);
  check::that(cpu.enabled() == (cycle_counter | counter<5>));
  cpu.stop(cycle_counter | counter<5>);
  check::equal(cpu.read(cycle_counter), cpu.read(counter<5>));
}

void counters_left_enabled_are_no_obstacle() {
  cpu.reset_all();
  cpu.start(all_counters(cortex_a53));
  check::equal(measure(cpu, basic, [] { NOPS(7); })[retired].value(), 7);
  check::that(cpu.enabled() == all_counters(cortex_a53));
}

template <class Work>
void expect_disturbed(Work work, unsigned line = __builtin_LINE()) {
  cpu.reset_all();
  const auto result = measure(cpu, basic, work);
  check::that(result[retired].has(caveat::disturbed) && !result[retired].valid() &&
                  result.outcome() == status::counter_disturbed,
              __FILE__, line);
}

void meddling_work_is_reported() {
  expect_disturbed([] { cpu.stop(counter<0>); });
  expect_disturbed([] { cpu.reset(counter<0>); });
  expect_disturbed([] { cpu.configure(counter<0>, cycles, everywhere); });
  expect_disturbed([] { cpu.reset_all(); });
}

total increments{counter<0>};
sampler samples{cycle_counter, 64_c};
unsigned interrupts = 0;

void on_interrupt(std::uint64_t address) {
  increments.handle_interrupt(cpu);
  samples.handle_interrupt(cpu, address);
  if (++interrupts == 100'000) {
    samples.stop(cpu);
    check::that(false);
  }
}

std::uint64_t sampled_periods() {
  std::uint64_t periods = samples.dropped();
  for (sample one; samples.take(one);) {
    periods += one.periods;
  }
  return periods;
}

/// GCC takes them for three instructions, so no branch may have to cross them.
[[gnu::noinline]] void many_nops() { NOPS(20000); }

void a_total_and_a_sampler_go_on() {
  cpu.reset_all();
  cpu.configure(counter<0>, event::sw_incr, everywhere);
  cpu.configure(cycle_counter, everywhere);
  cpu.configure(counter<5>, cycles, everywhere);
  check::that(increments.start(cpu) == status::ok);
  cpu.preload(counter<0>, overflow_after(2_c));
  cpu.start(counter<5>);
  check::that(samples.start(cpu, fixed_period{5000}) == status::ok);
  cpu.increment(counter<0>);
  const auto result = measure(cpu, basic, [] {
    cpu.increment(counter<0>);
    many_nops();
  });
  cpu.increment(counter<0>);
  samples.stop(cpu);
  check::that(result[retired].valid() && result[retired].value() > 20'000);
  check::equal(increments.read(cpu), (1ULL << 32) + 1);
  const std::uint64_t due = cpu.read(counter<5>) / 5000;
  const std::uint64_t periods = sampled_periods();
  check::that(periods >= 4 && periods <= due && periods + 1 >= due);
}

void a_short_period_backs_off() {
  cpu.reset_all();
  cpu.configure(cycle_counter, everywhere);
  for (std::uint64_t period = 1; period < 400; ++period) {
    interrupts = 0;
    check::that(samples.start(cpu, period) == status::ok);
    NOPS(1000);
    samples.stop(cpu);
    check::that(period > 16 || samples.back_off() > 1);
  }
  check::that(samples.start(cpu, 2000) == status::ok);
  many_nops();
  samples.stop(cpu);
  check::equal(samples.back_off(), 1);
}

void a_new_task_starts_from_zero() {
  cpu.reset_all();
  cpu.configure(counter<2>, event::sw_incr, everywhere);
  cpu.start(counter<2>);
  saved_counters<std::remove_const_t<decltype(cortex_a53)>> tasks[2];
  for (unsigned turn = 0; turn < 6; ++turn) {
    for (unsigned i = 0; i < (turn % 2 == 0 ? 50 : 1); ++i) {
      cpu.increment(counter<2>);
    }
    tasks[turn % 2] = save(cpu, counter<2>);
    restore(cpu, tasks[(turn + 1) % 2]);
  }
  check::equal(tasks[0].counts[0], 150);
  check::equal(tasks[1].counts[0], 3);
}

void el2_leaves_the_guest_alone() {
  monitor.reset_all();
  split_counters(monitor, 4_c);
  virt::run_in(virt::non_secure_el2, [] {
    const std::uint64_t guests = hypervisor.read(regs::pmcr_el0).bits();
    constexpr auto own = plan(cortex_a53, everywhere, retired,
                              leaving(counter<0> | counter<1> | counter<2> | counter<3>));
    check::equal(measure(hypervisor, own, [] { NOPS(11); })[retired].value(), 11);
    static sampler kept{counter<5>, 4_c};
    hypervisor.configure(counter<5>, event::sw_incr, everywhere);
    check::that(kept.start(hypervisor, fixed_period{100}) == status::ok);
    hypervisor.increment(counter<5>);
    check::equal(hypervisor.read(counter<5>), (1ULL << 32) - 99);
    kept.stop(hypervisor);
    check::equal(hypervisor.read(regs::pmcr_el0).bits(), guests);
  });
  split_counters(monitor, 6_c);
}

void prohibited_cycles_are_blocked() {
  monitor.reset_all();
  hide_secure_world(monitor);
  monitor.modify(regs::pmcr_el0.dp(1_c));
  virt::run_in(virt::secure_el1, [] {
    constexpr auto hidden = plan(cortex_a53, secure, cycles, only_in(el1, cycles));
    const auto result = measure(cpu, hidden, [] { NOPS(100); });
    check::that(result[cycles].has(caveat::blocked));
    check::that(result[only_in(el1, cycles)].has(caveat::blocked));
  });
}

}  // namespace

int virt::main() {
  run_in(non_secure_el1, [] {
    another_file_changes_no_count();
    measurements_nest();
    a_time_base_loses_nothing();
    counters_left_enabled_are_no_obstacle();
    meddling_work_is_reported();
    a_new_task_starts_from_zero();
  });
  run_with_pmu_interrupt(on_interrupt, a_total_and_a_sampler_go_on);
  run_with_pmu_interrupt(on_interrupt, a_short_period_backs_off);
  el2_leaves_the_guest_alone();
  prohibited_cycles_are_blocked();
  return check::verdict();
}
