// Regions at each level, with the smallest and largest plans, and beside the counters' other users.
#include <cstdint>

#include <pmu/save.hpp>
#include <pmu/total.hpp>

#include "check.hpp"
#include "other_file.hpp"

namespace {

using namespace pmu;

constexpr auto cycles = event::cpu_cycles;

template <class Profiler, class Region>
[[gnu::noinline]] void visit(Profiler& in, Region& where) {
  const auto open = in.enter(where);
  NOPS(30);
}

template <class Unit, class Plan, class Event>
void counts_the_nops(const Unit& source, const Plan& planned, Event counted,
                     unsigned line = __builtin_LINE()) {
  profiler own{source, planned, 1_c};
  region outer{planned, "outer"};
  region inner{planned, "inner"};
  check::that(own.start() == status::ok, __FILE__, line);
  {
    const auto open = own.enter(outer);
    for (unsigned i = 0; i < 100; ++i) {
      visit(own, inner);
    }
  }
  own.stop();
  check::that(inner.total()[counted].valid(), __FILE__, line);
  check::equal(inner.total()[counted].value(), 100 * 30, __FILE__, line);
  check::that(outer.self()[counted].value() <= 100 * 20, __FILE__, line);  // The test's own calls.
  check::that(source.enabled().empty(), __FILE__, line);
}

void at_each_level() {
  static constexpr auto cycles_alone = plan(cortex_a53, everywhere, cycles);
  static constexpr auto seven =
      plan(cortex_a53, everywhere, cycles, retired, only_in(el0, retired), only_in(el1, retired),
           only_in(el2, retired), only_in(el3, retired), only_in(secure, retired));
  counts_the_nops(unit{cortex_a53, sysreg(el3)}, cycles_alone, cycles);
  virt::run_in(virt::non_secure_el2, [] {
    counts_the_nops(unit{cortex_a53, sysreg(el2)}, seven, only_in(el2, retired));
  });
  cpu.write(regs::pmuserenr_el0.en(1_c));
  virt::run_in(virt::non_secure_el0,
               [] { counts_the_nops(unit{cortex_a53, sysreg(el0)}, basic, retired); });
}

/// Only a core with 64-bit event counters can run it.
void with_wide_counters() {
  constexpr auto core = cortex_a53.with(feature::p5);
  constexpr unit later{core, sysreg(el1)};
  std::uint64_t features = 0;
  __asm__("mrs %0, id_aa64dfr0_el1" : "=r"(features));
  if (constexpr unsigned p5 = 6; ((features >> 8) & 0xF) >= p5) {
    counts_the_nops(later, plan(core, everywhere, retired), retired);
  }
}

region here{basic, "here"};

void expect_visits(std::uint64_t visits, unsigned line = __builtin_LINE()) {
  check::that(here.total()[retired].valid(), __FILE__, line);
  check::equal(here.total()[retired].value(), visits * 30, __FILE__, line);
}

void from_two_files() {
  for (unsigned i = 0; i < 10; ++i) {
    visit(profile, here);
    visit_driver();
  }
  expect_visits(10);
  // Unoptimized code takes longer to pass the arguments than the calibration did.
  const std::uint64_t each = driver.maximum()[retired].value();
  check::that(each >= 40 && each <= 40 + 12);
  check::equal(driver.total()[retired].value(), 10 * each);
  check::that(driver.total()[retired].has(caveat::uncalibrated));
  check::that(!here.total()[retired].has(caveat::uncalibrated));
}

void beside_a_total() {
  total steps{counter<3>};
  check::that(steps.start(cpu, event::sw_incr, everywhere) == status::ok);
  profile.reset();
  for (unsigned i = 0; i < 10; ++i) {
    visit(profile, here);
    cpu.increment(counter<3>);
    restore(cpu, save(cpu, counter<3>));
  }
  check::equal(steps.read(cpu), 10);
  steps.stop(cpu);
  expect_visits(10);
}

void across_a_power_down() {
  profile.reset();
  visit(profile, here);
  const auto saved = save_all(cpu);
  cpu.reset_all();
  restore(cpu, saved);
  visit(profile, here);
  expect_visits(2);
}

void a_saved_counter_is_marked() {
  profile.reset();
  const auto saved = save(cpu, counter<0>);
  visit(profile, here);
  restore(cpu, saved);
  check::that(here.total()[retired].has(caveat::disturbed));
}

region around{basic, "around"};
task reader{basic, "reader"}, writer{basic, "writer"};
volatile bool is_written = false;
unsigned whole_readings = 0;
unsigned torn_readings = 0;

void write_profile() {
  for (unsigned i = 0; i < 500; ++i) {
    {
      const auto open = profile.enter(around);
      const auto inner = profile.enter(here);
      NOPS(200);
    }
    NOPS(200);
  }
  is_written = true;
}

/// Self is a difference, so it would fall if its parts were read at different times.
void read_profile() {
  std::uint64_t most = 0;
  while (!is_written) {
    if (const auto own = around.self()[retired]; own.valid() && !own.has(caveat::unfinished)) {
      ++whole_readings;
      torn_readings += own.value() < most ? 1U : 0U;
      most = own.value();
    }
  }
}

void read_while_another_task_visits() {
  check::that(profile.start() == status::ok);
  profile.reset();
  virt::run_tasks({{write_profile, read_profile},
                   [] {},
                   [](unsigned next) { profile.switch_to(next == 0 ? writer : reader); },
                   97});
  check::that(whole_readings >= 50);
  check::equal(torn_readings, 0);
}

}  // namespace

int virt::main() {
  cpu.reset_all();
  at_each_level();
  run_in(non_secure_el1, [] {
    with_wide_counters();
    check::that(profile.start() == status::ok);
    from_two_files();
    beside_a_total();
    across_a_power_down();
    a_saved_counter_is_marked();
  });
  read_while_another_task_visits();
  return check::verdict();
}
