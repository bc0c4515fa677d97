// What each call on a unit does to an emulated PMU, as seen by hand-written MRS and MSR.
// Overflows come from software increments and the cycle counter: QEMU flags the others late.
#include <pmu/am62l.hpp>

#include "check.hpp"

#define MRS(name)                                     \
  [] {                                                \
    std::uint64_t bits = 0;                           \
    asm volatile("isb; mrs %0, " #name : "=r"(bits)); \
    return bits;                                      \
  }()
#define MSR(name, bits) asm volatile("msr " #name ", %0; isb" : : "r"(std::uint64_t{bits}))

namespace {

using namespace pmu::literals;
using pmu::counter;
using pmu::cycle_counter;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
constexpr std::uint64_t all_counters = 0x8000'003F;

/// Hides a value from the optimiser.
template <class T>
T at_run_time(T value) {
  asm volatile("" : "+r"(value));
  return value;
}

void increment(unsigned times) {
  for (; times != 0; --times) {
    cpu.increment(counter<1>);
  }
  cpu.synchronize();
}

void start_counting_increments() {
  cpu.configure(counter<1>, pmu::event::sw_incr, pmu::everywhere);
  cpu.start(counter<1>);
}

void identifies_the_core() {
  check::equal(cpu.read(pmu::regs::pmcr_el0.n), 6);
  check::equal(cpu.read(pmu::regs::pmcr_el0.imp), 0x41);
  check::equal(cpu.read(pmu::regs::pmcr_el0.idcode), 0x03);
  check::equal(cpu.read(pmu::regs::pmceid0_el0).bits(), MRS(pmceid0_el0));
}

void resets_everything() {
  MSR(pmcntenset_el0, all_counters);
  MSR(pmintenset_el1, all_counters);
  MSR(pmovsset_el0, all_counters);
  MSR(pmevcntr5_el0, 9);
  MSR(pmccntr_el0, 9);
  MSR(pmcr_el0, 1);
  cpu.reset_all();
  check::equal(MRS(pmcntenset_el0), 0);
  check::equal(MRS(pmintenset_el1), 0);
  check::equal(MRS(pmovsset_el0), 0);
  check::equal(MRS(pmevcntr5_el0), 0);
  check::equal(MRS(pmccntr_el0), 0);
  check::equal(MRS(pmcr_el0) & 1U, 0);
}

void enables_and_disables_only_those_named() {
  cpu.enable(counter<0> | counter<2>);
  cpu.enable(cycle_counter);
  check::equal(MRS(pmcntenset_el0), 0x8000'0005);
  cpu.disable(counter<0> | counter<1>);
  check::equal(MRS(pmcntenset_el0), 0x8000'0004);
  check::that(cpu.enabled().contains(counter<2>) && cpu.enabled().contains(cycle_counter));
  check::that(!cpu.enabled().contains(counter<0>));
  cpu.disable(cpu.enabled());
  check::equal(MRS(pmcntenset_el0), 0);
}

void enables_and_disables_interrupts() {
  cpu.enable_interrupts(counter<4> | counter<5> | cycle_counter);
  check::equal(MRS(pmintenset_el1), 0x8000'0030);
  cpu.disable_interrupts(counter<5>);
  check::equal(MRS(pmintenset_el1), 0x8000'0010);
  check::that(cpu.enabled_interrupts().contains(counter<4>));
  check::that(!cpu.enabled_interrupts().contains(counter<5>));
  check::equal(MRS(pmcntenset_el0), 0);
}

void preloads_and_reads() {
  cpu.preload(counter<0>, 0xFFFF'FFFF_c);
  cpu.preload(counter<5>, pmu::truncated(at_run_time(0x7'0000'0005ULL)));
  cpu.preload(cycle_counter, 0x1234'5678'9ABC'DEF0_c);
  check::equal(MRS(pmevcntr0_el0), 0xFFFF'FFFF);
  check::equal(MRS(pmevcntr5_el0), 5);
  check::equal(MRS(pmccntr_el0), 0x1234'5678'9ABC'DEF0);
  check::equal(cpu.read(counter<0>), 0xFFFF'FFFF);
  check::equal(cpu.read(cycle_counter), 0x1234'5678'9ABC'DEF0);
}

void resets_only_those_named() {
  MSR(pmevcntr0_el0, 10);
  MSR(pmevcntr1_el0, 11);
  MSR(pmccntr_el0, 0x1'0000'0012);
  cpu.reset(counter<1> | cycle_counter);
  check::equal(MRS(pmevcntr0_el0), 10);
  check::equal(MRS(pmevcntr1_el0), 0);
  check::equal(MRS(pmccntr_el0), 0);
}

void counts_only_between_start_and_stop() {
  cpu.configure(counter<1>, pmu::event::sw_incr, pmu::everywhere);
  cpu.enable(counter<1>);
  increment(1);  // PMCR_EL0.E is still clear.
  cpu.start(counter<1>);
  increment(2);
  cpu.stop(counter<1>);
  increment(4);
  check::equal(MRS(pmevcntr1_el0), 2);
  cpu.start(counter<1>);
  increment(8);
  check::equal(MRS(pmevcntr1_el0), 10);
}

void stops_and_increments_only_those_named() {
  start_counting_increments();
  cpu.configure(counter<2>, pmu::event::sw_incr, pmu::everywhere);
  cpu.start(counter<2>);
  increment(1);
  cpu.increment(counter<1> | counter<2>);
  cpu.stop(counter<1>);
  cpu.increment(counter<1> | counter<2>);
  check::equal(MRS(pmevcntr1_el0), 2);
  check::equal(MRS(pmevcntr2_el0), 2);
}

void overflows_on_the_last_event_of_a_period() {
  cpu.preload(counter<1>, pmu::overflow_after(100_c));
  start_counting_increments();
  increment(99);
  check::that(!cpu.overflows().contains(counter<1>));
  increment(1);
  check::that(cpu.overflows().contains(counter<1>));
  check::equal(MRS(pmovsclr_el0), 0x2);
  check::equal(MRS(pmevcntr1_el0), 0);
}

void run_cycle_counter() {
  cpu.configure(cycle_counter, pmu::everywhere);
  cpu.start(cycle_counter);
  asm volatile(".rept 200\n nop\n .endr");
  cpu.stop(cycle_counter);
}

void cycle_counter_overflows_at_64_bits() {
  cpu.preload(cycle_counter, 0xFFFF'FFF0_c);
  run_cycle_counter();
  check::equal(MRS(pmccntr_el0) >> 32, 1);
  check::equal(MRS(pmovsclr_el0), 0);

  cpu.preload(cycle_counter, pmu::overflow_after(100_c));
  check::equal(MRS(pmccntr_el0), 0xFFFF'FFFF'FFFF'FF9C);
  run_cycle_counter();
  check::that(cpu.overflows().contains(cycle_counter));
}

void clears_only_the_flags_named() {
  MSR(pmovsset_el0, all_counters);
  cpu.clear_overflows(counter<3> | cycle_counter);
  check::equal(MRS(pmovsclr_el0), 0x37);
  cpu.clear_overflows(cpu.overflows());
  check::equal(MRS(pmovsclr_el0), 0);
}

void reaches_each_counter_by_index() {
  constexpr auto here = pmu::non_secure & pmu::el1;
  for (unsigned i = 0; i < 6; ++i) {
    const auto which = pmu::counter_at(at_run_time(i));
    check::that(cpu.configure(which, pmu::event::sw_incr, here) == pmu::status::ok);
    check::that(cpu.preload(which, pmu::truncated(10 * i)) == pmu::status::ok);
    check::that(cpu.start(which) == pmu::status::ok);
    check::equal(MRS(pmcntenset_el0), 1U << i);
    check::that(cpu.increment(which) == pmu::status::ok);
    check::that(cpu.stop(which) == pmu::status::ok);
    std::uint64_t total = 0;
    check::that(cpu.read(which, total) == pmu::status::ok);
    check::equal(total, (10 * i) + 1);
  }
  const std::uint64_t counts[] = {MRS(pmevcntr0_el0), MRS(pmevcntr1_el0), MRS(pmevcntr2_el0),
                                  MRS(pmevcntr3_el0), MRS(pmevcntr4_el0), MRS(pmevcntr5_el0)};
  for (unsigned i = 0; i < 6; ++i) {
    check::equal(counts[i], (10 * i) + 1);
  }
  check::equal(MRS(pmevtyper4_el0), 0xE000'0000);
}

// 31 would reach the cycle counter's filter and enable bit, and 32 would wrap to counter 0.
void refuses_an_index_past_the_last() {
  constexpr auto refused = pmu::status::no_such_counter;
  constexpr int indexes[] = {6, 31, 32, -1};
  MSR(pmccfiltr_el0, 0);
  for (const int index : indexes) {
    const auto which = pmu::counter_at(at_run_time(index));
    check::that(cpu.configure(which, pmu::event::sw_incr, pmu::el0) == refused);
    check::that(cpu.preload(which, 5_c) == refused);
    check::that(cpu.enable(which) == refused);
    std::uint64_t total = 0;
    check::that(cpu.read(which, total) == refused);
  }
  check::equal(MRS(pmccfiltr_el0), 0);
  check::equal(MRS(pmcntenset_el0), 0);
  check::equal(MRS(pmevcntr0_el0), 0);
}

constexpr void (*tests[])() = {
    identifies_the_core,
    resets_everything,
    enables_and_disables_only_those_named,
    enables_and_disables_interrupts,
    preloads_and_reads,
    resets_only_those_named,
    counts_only_between_start_and_stop,
    stops_and_increments_only_those_named,
    overflows_on_the_last_event_of_a_period,
    cycle_counter_overflows_at_64_bits,
    clears_only_the_flags_named,
    reaches_each_counter_by_index,
    refuses_an_index_past_the_last,
};

}  // namespace

int virt::main() {
  for (const auto test : tests) {
    run_in(non_secure_el1, [test] {
      cpu.reset_all();
      test();
    });
  }
  return check::verdict();
}
