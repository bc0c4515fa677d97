// Overflow interrupts and task switches on the Cortex-A15, whose counters lie behind PMSELR.
//
// QEMU raises an event counter's overflow only at the next access to that counter, so the samplers
// are on the cycle counter.
#include <cstdint>

#include <pmu/sampler.hpp>
#include <pmu/total.hpp>

#include "armv7.hpp"

extern "C" void switch_stacks(void** from, void* to);

namespace {

using namespace pmu;
using namespace pmu::literals;

constexpr std::uint64_t period = 1009;  // A prime does not fall into step with a loop.

total all_instructions{counter<3>};
total all_cycles{cycle_counter};
sampler samples{cycle_counter, 256_c};
volatile unsigned interrupts = 0;

profiler profile{cpu, both};
region first_work{both, "first"}, second_work{both, "second"};
task first_task{both, "first task"}, second_task{both, "second task"};

void extend_totals(std::uintptr_t, std::uintptr_t, std::uintptr_t) {
  interrupts = interrupts + 1;
  all_instructions.handle_interrupt(cpu);
  all_cycles.handle_interrupt(cpu);
}

/// It leaves another counter selected than it found.
void take_sample(std::uintptr_t address, std::uintptr_t, std::uintptr_t) {
  interrupts = interrupts + 1;
  samples.handle_interrupt(cpu, address);
  cpu.preload(counter<2>, 3333_c);
}

[[gnu::noinline]] void spin(unsigned turns) {
  asm volatile("1: subs %0, %0, #1; bne 1b" : "+r"(turns) : : "cc", "memory");
}

/// A real wrap would take too long, so each counter is moved to its end.
void totals_pass_32_bits() {
  check::that(all_instructions.start(cpu, retired, everywhere) == status::ok);
  check::that(all_cycles.start(cpu, everywhere) == status::ok);
  for (unsigned wraps = 1; wraps <= 3; ++wraps) {
    cpu.preload(counter<3>, overflow_after(1000_c));
    spin(1000);
    check::equal(all_instructions.read(cpu) / counter_range, wraps);
    cpu.preload(cycle_counter, overflow_after(1000_c));
    spin(1000);
    check::equal(all_cycles.read(cpu) / counter_range, wraps);
    check::equal(interrupts, 2 * std::uint64_t{wraps});
  }
  // Wherever in `read` the wrap falls, the total only grows, and by little.
  for (std::uint32_t left = 20; left < 150; ++left) {
    cpu.preload(counter<3>, overflow_after(truncated(left)));
    std::uint64_t last = all_instructions.read(cpu);
    for (int i = 0; i < 10; ++i) {
      const std::uint64_t now = all_instructions.read(cpu);
      check::that(now > last && now - last < 1000);
      last = now;
    }
  }
  check::equal(all_instructions.read(cpu) / counter_range, 3 + 130);
}

void start_sampling() {
  cpu.configure(cycle_counter, everywhere);
  check::that(samples.start(cpu, period) == status::ok);
}

void samples_name_the_loop() {
  start_sampling();
  spin(50'000);
  samples.stop(cpu);
  const std::uintptr_t loop = reinterpret_cast<std::uintptr_t>(spin) & ~1U;
  unsigned taken = 0;
  for (sample one; samples.take(one); ++taken) {
    check::that(one.address - loop < 16 && one.periods == 1);
  }
  // The counter also sees a part of each handler.
  check::that(taken >= 100'000 / period && taken < 125'000 / period);
  check::equal(taken, interrupts);
}

template <class Unit>
unsigned wrong_reads(const Unit& reader) {
  unsigned wrong = 0;
  std::uint32_t random = 1;
  for (unsigned i = 0; i < 10'000; ++i) {
    random = (random * 1'664'525) + 1'013'904'223;
    spin(1 + (random >> 29));  // Else the interrupts may fall into step with the loop.
    wrong += reader.read(counter<0>) != 1111 ? 1U : 0U;
    wrong += reader.read(counter<1>) != 2222 ? 1U : 0U;
  }
  return wrong;
}

void reads_survive_a_handler_that_selects() {
  cpu.preload(counter<0>, 1111_c);
  cpu.preload(counter<1>, 2222_c);
  start_sampling();
  check::equal(wrong_reads(cpu), 0);
  check::that(interrupts > 100);
  // A unit for User mode cannot mask interrupts, which shows that the race is there to be lost.
  check::that(wrong_reads(unit{tested, sysreg(el0)}) > 0);
  samples.stop(cpu);
}

void* stacks[2];

[[gnu::noinline]] void yield_to(unsigned next) {
  static decltype(first_task)* const tasks[] = {&first_task, &second_task};
  profile.switch_to(*tasks[next]);
  switch_stacks(&stacks[1 - next], stacks[next]);
}

unsigned first_turns = 1;
unsigned second_turns = 1;

[[gnu::noinline]] void visit_and_yield(decltype(first_work)& where, unsigned turns, unsigned next) {
  const auto visit = profile.enter(where);
  spin(turns);
  yield_to(next);
  spin(turns);
}

/// Each task leaves its region while the other's is open. A turn of `spin` is two instructions.
void tasks_keep_their_open_regions() {
  alignas(8) static std::uintptr_t stack[1024];
  constexpr unsigned frame_words = 10;  // As in switch_stacks.S, whose last is the return address.
  void (*const second)() = [] {
    for (;;) {
      visit_and_yield(second_work, second_turns, 0);
    }
  };
  stack[1023] = reinterpret_cast<std::uintptr_t>(second);
  stacks[1] = &stack[1024 - frame_words];

  check::that(profile.start() == status::ok);
  profile.switch_to(first_task);
  const auto run = [](unsigned first, unsigned other) {
    first_turns = first;
    second_turns = other;
    for (int i = 0; i < 6; ++i) {
      if (i == 3) {
        profile.reset();
      }
      visit_and_yield(first_work, first_turns, 1);
    }
  };
  run(1, 1);
  // A part of each switch is in the counts, and need not be the same for both.
  const auto first_share = first_work.maximum();
  const auto second_share = second_work.maximum();
  run(101, 5001);
  const auto expect = [&](auto key) {
    check::equal(first_work.total()[key].value(), 3 * (first_share[key].value() + 400));
    check::equal(second_work.maximum()[key].value(), second_share[key].value() + 20'000);
  };
  expect(retired);
  expect(cycles);
  check::that(first_work.total()[cycles].exact());
  check::that(second_work.total()[retired].has(caveat::unfinished));
  profile.stop();
}

// GCC has no frame records here, and the library refuses it.
#if defined(__clang__) || defined(TRACE_ANYWAY)
sampler traced{cycle_counter, 8_c, callers<2>};
std::uintptr_t expected_returns[2];

[[gnu::noinline]] void callee() {
  expected_returns[0] = reinterpret_cast<std::uintptr_t>(__builtin_return_address(0));
  check::that(traced.start(cpu, period) == status::ok);
  unsigned turns = 2000;
  asm volatile("1: subs %0, %0, #1; bne 1b" : "+r"(turns) : : "cc", "r4", "r8", "memory");
  traced.stop(cpu);
}

[[gnu::noinline]] void caller() {
  expected_returns[1] = reinterpret_cast<std::uintptr_t>(__builtin_return_address(0));
  callee();
  NOPS(1);
}

void traces_callers() {
  cpu.reset_all();
  cpu.configure(cycle_counter, everywhere);
  arm32::run_with_pmu_interrupt(
      [](std::uintptr_t address, std::uintptr_t link, std::uintptr_t frame) {
        traced.handle_interrupt(cpu, {address, link, frame}, {arm32_stack_begin, arm32_stack_end});
      },
      [] {
        caller();
        NOPS(1);
      });
  unsigned taken = 0;
  for (traced_sample<2> one; traced.take(one); ++taken) {
    check::that(one.trace.size == 2 && one.trace.ended == trace_end::too_deep);
    check::equal(one.trace.returns[0], expected_returns[0]);
    check::equal(one.trace.returns[1], expected_returns[1]);
  }
  check::that(taken >= 3);
}
#else
void traces_callers() {}
#endif

}  // namespace

int arm32::main() {
  const auto run = [](interrupt_handler handler, void (*test)()) {
    cpu.reset_all();
    interrupts = 0;
    run_with_pmu_interrupt(handler, test);
  };
  run(extend_totals, totals_pass_32_bits);
  run(take_sample, samples_name_the_loop);
  run(take_sample, reads_survive_a_handler_that_selects);
  cpu.reset_all();
  tasks_keep_their_open_regions();
  traces_callers();
  return check::verdict();
}
