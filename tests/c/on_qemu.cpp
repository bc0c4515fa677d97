// The calls for C, on an emulated core whose instruction count is exact.
#include <cstdint>

#include <pmu/profiler.hpp>
#include <pmu/sampler.hpp>

#include "check.hpp"
#include "visits.h"

namespace {

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
constexpr auto retired = pmu::event::inst_retired;
constexpr auto basic =
    pmu::plan(pmu::cortex_a53, pmu::everywhere, retired, pmu::metric::ipc, pmu::event::cpu_cycles);
enum item : unsigned { instructions, ipc, cycles, no_item };

pmu::profiler profile{cpu, basic, pmu::timeline<16>};
pmu::region typed{basic, "typed"};
pmu::sampler samples{pmu::counter<5>, pmu::constant<4>, pmu::callers<2>};

}  // namespace

PMU_DEFINE_C_PROFILER(profile);
PMU_DEFINE_C_SAMPLER(samples, cpu, pmu::event::sw_incr, pmu::everywhere);

namespace {

/// The user's own instructions for one visit: a call, a frame, and the addresses.
constexpr std::uint64_t own_call = 14;

void expect(std::uint64_t count, const pmu_region& region, pmu_statistic what,
            std::uint64_t slack = 0, unsigned line = __builtin_LINE()) {
  const pmu_reading found = pmu_read(&region, what, cycles);
  check::that(found.valid && found.exact && found.caveats == 0, __FILE__, line);
  check::equal(found.value - count <= slack ? count : found.value, count, __FILE__, line);
  if (what != PMU_ELAPSED && slack == 0) {
    check::equal(pmu_read(&region, what, instructions).value, found.value, __FILE__, line);
  }
}

bool has(pmu_reading one, pmu::caveat wanted) {
  return (one.caveats & static_cast<unsigned>(wanted)) != 0;
}

bool is(int found, pmu::status wanted) { return found == static_cast<int>(wanted); }

char printed[4096];
unsigned printed_size = 0;

void keep(char c) { printed[printed_size < sizeof printed - 1 ? printed_size++ : 0] = c; }

/// Whether it is in what was kept.
bool was_printed(const char* wanted) {
  for (unsigned start = 0; start < printed_size; ++start) {
    unsigned i = 0;
    while (start + i < printed_size && wanted[i] != '\0' && printed[start + i] == wanted[i]) {
      ++i;
    }
    if (wanted[i] == '\0') {
      return true;
    }
  }
  return false;
}

void a_visit_before_the_start_is_marked() {
  check::that(is(pmu_outcome(), pmu::status::profiler_not_started));
  pmu_end_task(nullptr);
  visit_inner();
  check::that(!pmu_read(&inner, PMU_TOTAL, cycles).valid);
  check::equal(pmu_calls(&outer), 0);
}

void totals_equal_the_nops() {
  pmu_reset();
  pmu_visit visits[2];
  for (unsigned i = 0; i < 1000; ++i) {
    visit_pair(&visits[0], &outer, &visits[1], &inner);
  }
  check::equal(pmu_calls(&inner), 1000);
  expect(1000UL * 30, inner, PMU_TOTAL);
  expect(1000UL * 130, outer, PMU_TOTAL);
  expect(1000UL * 100, outer, PMU_SELF);
  expect(130, outer, PMU_MINIMUM);  // The first visit takes the long way, and must count the same.
  expect(130, outer, PMU_MAXIMUM);
  expect(30, inner, PMU_ELAPSED);
  check::equal(pmu_read(&outer, PMU_SELF, ipc).value, 1'000'000);

  visit_inner();  // A second caller.
  expect(30, inner, PMU_MINIMUM);
  expect(30, inner, PMU_MAXIMUM);
  recurse(9);
  check::equal(pmu_calls(&deep), 10);
  expect(500, deep, PMU_TOTAL, 10 * (own_call + 4));
}

void what_does_not_exist_is_not_valid() {
  const pmu_reading absent[] = {
      pmu_read(&outer, PMU_TOTAL, no_item), pmu_read(&outer, PMU_MAXIMUM, ipc),
      pmu_read(&outer, PMU_ELAPSED, instructions), pmu_read(&handler, PMU_MINIMUM, cycles),
      pmu_read_named("misspelt", PMU_TOTAL, cycles)};
  for (const pmu_reading& one : absent) {
    check::that(!one.valid && !one.exact && has(one, pmu::caveat::not_measured));
  }
}

void both_languages_share_a_profile() {
  pmu_reset();
  for (unsigned i = 0; i < 100; ++i) {
    visit_outer([] {
      const auto visit = profile.enter(typed);
      NOPS(20);
      visit_inner();
    });
  }
  expect(100UL * 30, inner, PMU_TOTAL);
  expect(100UL * 100, outer, PMU_SELF, 100 * (own_call + 4));
  check::that(typed.self()[pmu::event::cpu_cycles].exact());
  check::that(typed.self()[retired].value() - (100UL * 20) <= 100 * own_call);
  check::equal(pmu_read_named("typed", PMU_TOTAL, instructions).value,
               typed.total()[retired].value());
}

void an_unoptimized_caller_is_marked() {
  pmu_reset();
  visit_outer([] {
    const pmu_reading found = visit_unoptimized();
    check::that(found.valid && !found.exact && has(found, pmu::caveat::uncalibrated));
  });
  check::that(has(pmu_read(&outer, PMU_TOTAL, cycles), pmu::caveat::uncalibrated));
}

pmu_task* first = nullptr;
pmu_task* second = nullptr;

void tasks_wait_and_end() {
  pmu_reset();
  first = pmu_begin_task("first");
  second = pmu_begin_task("second");
  pmu_switch_to(first);
  visit_outer([] {
    pmu_switch_to(second);
    NOPS(2000);
    pmu_switch_to(first);
  });
  expect(100, outer, PMU_MAXIMUM, 200);
  expect(2100, outer, PMU_ELAPSED, 2000);
  check::that(pmu_read_named("second", PMU_TOTAL, cycles).value - 2000 < 100);
  const pmu_worst_visit worst = pmu_worst(&outer);
  check::equal(worst.count.value, pmu_read(&outer, PMU_MAXIMUM, cycles).value);
  check::that(worst.ended_at > 2100 && pmu::detail::same_name(worst.task, "first"));

  pmu_visit never_left;
  pmu_enter(&never_left, &deep);
  pmu_switch_to(second);
  pmu_end_task(first);
  check::equal(pmu_calls(&deep), 1);
  check::that(has(pmu_read(&deep, PMU_TOTAL, cycles), pmu::caveat::unfinished));
}

void a_slow_visit_freezes_the_timeline() {
  pmu_reset();
  check::equal(static_cast<unsigned>(pmu_freeze_when(&inner, 30)), PMU_OK);
  visit_inner();
  check::that(!pmu_is_frozen());
  pmu_freeze_when(&inner, 29);
  visit_inner();
  check::that(pmu_is_frozen());

  pmu_set_clock_rate(1'000'000);
  const char* const marks[] = {"  inner", ",calls,", "\"calls\"", "\"ph\""};
  const pmu_format formats[] = {PMU_TABLE, PMU_CSV, PMU_JSON, PMU_TRACE};
  for (const pmu_format format : formats) {
    printed_size = 0;
    pmu_report(keep, format);
    for (unsigned i = 0; i < 4; ++i) {
      check::equal(was_printed(marks[i]), i == format);
    }
  }
}

void on_interrupt(std::uint64_t) {
  handle();
  const std::uintptr_t record[2] = {0, 0xCA11};
  check::that(pmu_sampler_handle_interrupt(0xADD, 0x11E, reinterpret_cast<std::uintptr_t>(record),
                                           {record, record + 2}));
}

void an_interrupt_has_its_own_row() {
  pmu_reset();
  check::that(is(pmu_sampler_start(0), pmu::status::value_does_not_fit));
  check::that(pmu_sampler_start(1) == PMU_OK);
  for (unsigned i = 0; i < 3; ++i) {
    visit_outer([] {
      cpu.increment(pmu::counter<5>);
      cpu.synchronize();
    });
  }
  pmu_sampler_stop();
  check::that(!cpu.enabled().contains(pmu::counter<5>));
  check::equal(pmu_calls(&handler), 3);
  expect(3000, handler, PMU_TOTAL);
  expect(1000, handler, PMU_MAXIMUM);
  expect(100, outer, PMU_MAXIMUM, 899);  // The vector and the sampler, and none of the NOPs.
  printed_size = 0;
  pmu_sampler_print(keep);
  check::that(was_printed("add 11e ca11"));
}

}  // namespace

int virt::main() {
  run_in(non_secure_el1, [] {
    cpu.reset_all();
    a_visit_before_the_start_is_marked();
    check::that(profile.start() == pmu::status::ok);
    totals_equal_the_nops();
    pmu_stop();
    check::that(pmu_start() == PMU_OK);
    totals_equal_the_nops();
    what_does_not_exist_is_not_valid();
    both_languages_share_a_profile();
    an_unoptimized_caller_is_marked();
    tasks_wait_and_end();
    a_slow_visit_freezes_the_timeline();
  });
  run_with_pmu_interrupt(on_interrupt, an_interrupt_has_its_own_row);
  check::that(pmu::detail::same_name(pmu_message(PMU_OK), "Nothing is wrong."));
  return check::verdict();
}
