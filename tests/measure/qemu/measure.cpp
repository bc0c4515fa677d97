// Measuring, on an emulated core whose instruction count is exact.
#include <pmu/access.hpp>
#include <pmu/diagnose.hpp>
#include <pmu/measure.hpp>
#include <pmu/save.hpp>
#include <pmu/total.hpp>

#include "check.hpp"

namespace {

using namespace pmu;

constexpr unit monitor{cortex_a53, sysreg(el3)};
constexpr unit cpu{cortex_a53, sysreg(el1)};
constexpr unit user{cortex_a53, sysreg(el0)};
constexpr auto retired = event::inst_retired;
constexpr auto basic = plan(cortex_a53, everywhere, retired, metric::ipc);

#define NOPS(count) __asm__ volatile(".rept " #count "; nop; .endr")

template <class Work>
void expect_instructions(std::uint64_t count, Work work, unsigned line = __builtin_LINE()) {
  const auto result = measure(cpu, basic, work);
  check::equal(result[retired].valid() ? result[retired].value() : ~0ULL, count, __FILE__, line);
  check::equal(result[event::cpu_cycles].value(), count, __FILE__, line);
}

void nops_are_counted_exactly() {
  expect_instructions(0, [] {});
  expect_instructions(1, [] { NOPS(1); });
  expect_instructions(37, [] { NOPS(37); });
  expect_instructions(1000, [] { NOPS(1000); });

  decltype(basic)::results scoped;
  {
    const scope measuring{cpu, basic, scoped};
    NOPS(123);
  }
  check::equal(scoped[retired].value(), 123);
  check::that(scoped[event::cpu_cycles].exact());
  check::equal(scoped[metric::ipc].millionths(), 1'000'000);

  // The same window in one asm statement, which no compiler can pad.
  cpu.configure(counter<3>, retired, everywhere);
  cpu.reset(counter<3>);
  __asm__ volatile(
      "isb; msr pmcntenset_el0, %0; isb; isb; mrs x9, pmcntenclr_el0; msr pmcntenclr_el0, %0; isb" ::
          "r"(8UL)
      : "x9");
  check::equal(scoped.overhead(retired), cpu.read(counter<3>));
}

// Six dependent operations, which an unpinned input would let the compiler do beforehand.
void pinned_arithmetic_stays_in_the_window() {
  const auto result = measure(cpu, basic, [] {
    std::uint64_t x = pin(std::uint64_t{3});
    x = (x * x) ^ x;
    x = (x * x) ^ x;
    return (x * x) ^ x;
  });
  check::that(result[retired].value() == 6 ||
              result[retired].value() == 7);  // The 3 may be built inside.
}

void every_pass_runs() {
  constexpr auto narrow =
      plan(cortex_a53, everywhere,
           leaving(counter<0> | counter<1> | counter<2> | counter<3> | counter<5>), retired,
           only_in(el0, retired), only_in(el1, retired), event::l1d_cache);
  static_assert(narrow.passes == 4);
  const auto result = measure(cpu, narrow, [] { NOPS(9); });
  check::equal(result[retired].value(), 9);
  check::equal(result[only_in(el0, retired)].value(), 0);
  check::equal(result[only_in(el1, retired)].value(), 9);
  check::that(result[event::l1d_cache].has(caveat::not_implemented));
}

void blockers_are_named() {
  const auto is = [](status found, status expected, unsigned line = __builtin_LINE()) {
    check::equal(static_cast<unsigned>(found), static_cast<unsigned>(expected), __FILE__, line);
  };
  monitor.reset_all();
  virt::run_in(virt::non_secure_el1, [&] {
    cpu.configure(counter<4>, retired, el0);
    is(why_zero(cpu, counter<4>), status::pmu_disabled);
    cpu.start(cycle_counter);
    is(why_zero(cpu, counter<4>), status::counter_disabled);
    cpu.start(counter<4>);
    is(why_zero(cpu, counter<4>), status::filter_excludes_context);
    cpu.configure(counter<4>, event::l1d_cache, el1);
    is(why_zero(cpu, counter<4>), status::event_not_implemented);
    cpu.configure(counter<4>, retired, everywhere);
    is(why_zero(cpu, counter<4>), status::ok);
    is(why_zero(cpu, cycle_counter), status::ok);
    grant(cpu, el0_may::do_nothing);
  });
  virt::run_in(virt::non_secure_el0,
               [&] { is(why_zero(user, counter<4>), status::cannot_tell_from_el0); });
  split_counters(monitor, 4_c);
  virt::run_in(virt::non_secure_el1,
               [&] { is(why_zero(cpu, counter<4>), status::kept_by_hypervisor); });
  split_counters(monitor, 6_c);
  hide_secure_world(monitor);
  is(why_zero(monitor, counter<4>), status::secure_counting_prohibited);
}

total increments{counter<1>};
unsigned interrupts = 0;

void a_total_takes_real_interrupts() {
  cpu.reset_all();
  cpu.configure(counter<1>, event::sw_incr, everywhere);
  check::that(increments.start(cpu) == status::ok);
  for (unsigned wrap = 1; wrap <= 3; ++wrap) {
    cpu.preload(counter<1>, overflow_after(1_c));  // Skips 2^32 - 1 increments.
    if (wrap == 2) {
      // The overflow is pending across a task switch.
      __asm__ volatile("msr daifset, #2" ::: "memory");
      cpu.increment(counter<1>);
      const auto task = save(cpu, counter<1>);
      __asm__ volatile("msr daifclr, #2; isb" ::: "memory");
      check::equal(interrupts, 1);
      restore(cpu, task);
    } else {
      cpu.increment(counter<1>);
    }
    check::equal(increments.read(cpu), std::uint64_t{wrap} << 32);
  }
  check::equal(interrupts, 3);
}

}  // namespace

int virt::main() {
  run_in(non_secure_el1, [] {
    nops_are_counted_exactly();
    pinned_arithmetic_stays_in_the_window();
    every_pass_runs();
  });
  run_with_pmu_interrupt(
      [](std::uint64_t) { interrupts += increments.handle_interrupt(cpu) ? 1U : 0U; },
      a_total_takes_real_interrupts);
  blockers_are_named();
  return check::verdict();
}
