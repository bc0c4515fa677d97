// Random programs on an emulated core, with software increments and real overflow interrupts.
#include <cstdint>

#include "check.hpp"
#include "random_program.hpp"

namespace {

using namespace random_program;

struct emulated {
  static constexpr bool is_model = false;
  /// The generic timer's step, and the instructions between two reads.
  static constexpr std::uint64_t clock_error = 64;
  static constexpr pmu::unit cpu{cortex_a53, pmu::sysreg(pmu::el1)};

  unsigned seed;

  static void cause(kind, unsigned amount) {
    for (unsigned i = 0; i < amount; ++i) {
      cpu.increment(pmu::counters(cortex_a53, pmu::all_counters(cortex_a53)));
    }
  }

  static bool mask_interrupts(bool on) {
    constexpr std::uint64_t irq = 1U << 7;
    std::uint64_t before = 0;
    __asm__ volatile("mrs %0, daif" : "=r"(before));
    __asm__ volatile("msr daif, %0; isb" ::"r"(on ? before | irq : before & ~irq) : "memory");
    return (before & irq) != 0;
  }

  static void take_overflows() {}

  /// In cycles, which take a nanosecond here, but from the generic timer.
  static std::uint64_t clock() {
    std::uint64_t ticks = 0;
    std::uint64_t frequency = 0;
    __asm__ volatile("isb; mrs %0, cntvct_el0; mrs %1, cntfrq_el0" : "=r"(ticks), "=r"(frequency));
    return ticks * (1'000'000'000 / frequency);
  }

  void expect_between(const char* what, std::uint64_t least, std::uint64_t actual,
                      std::uint64_t most) const {
    if (!check::that(least <= actual && actual <= most)) {
      virt::print("Seed ", seed, ": ", what, " is ", actual, ", outside ", least, " to ", most,
                  "\n");
    }
  }
};

constexpr unsigned programs = 40;
program<emulated>* running = nullptr;

void run_programs() {
  coverage seen;
  for (unsigned seed = 0; seed < programs; ++seed) {
    emulated machine{seed};
    emulated::cpu.reset_all();
    program<emulated> one{machine, seed, seen};
    running = &one;
    one.run(16);
    emulated::cpu.reset_all();
    running = nullptr;
  }
  virt::print(seen.valid, " of ", seen.counts, " counts were valid\n");
  check::that(seen.valid > seen.counts / 2);
  check::that(seen.valid_nested > seen.counts / 20);
  check::that(seen.totals > programs / 2);
  check::that(seen.samplers > programs / 2);
  check::that(seen.time_bases > programs / 4);
}

}  // namespace

int virt::main() {
  run_with_pmu_interrupt([](std::uint64_t) { running->on_overflow(); }, run_programs);
  return check::verdict();
}
