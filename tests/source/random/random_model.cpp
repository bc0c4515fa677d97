// Random programs on the host model, with interrupts between any two accesses.
#include <doctest/doctest.h>

#include <cstdint>
#include <cstdlib>
#include <functional>
#include <utility>

#include <pmu/host/model.hpp>

#include "random_program.hpp"

namespace {

using namespace random_program;

struct modelled {
  static constexpr bool is_model = true;
  static constexpr std::uint64_t clock_error = 0;

  pmu::host::model& hardware;
  std::uint64_t seed;
  decltype(pmu::unit{cortex_a53, pmu::host::bus<false, 1>{hardware}}) cpu{
      cortex_a53, hardware.sysreg(pmu::el1)};
  std::function<void()> overflow_handler{};
  bool masked = false;

  void cause(kind what, unsigned amount) {
    if (what != increments) {
      hardware.inject(numbers[what], amount);
      return;
    }
    for (unsigned i = 0; i < amount; ++i) {
      cpu.increment(pmu::counters(cortex_a53, pmu::all_counters(cortex_a53)));
    }
  }

  bool mask_interrupts(bool on) { return std::exchange(masked, on); }

  void take_overflows() {
    if (hardware.interrupt()) {
      const bool before = mask_interrupts(true);
      overflow_handler();
      mask_interrupts(before);
    }
  }

  static std::uint64_t clock() { return 0; }

  void expect_between(const char* what, std::uint64_t least, std::uint64_t actual,
                      std::uint64_t most) const {
    if (actual < least || actual > most) {
      FAIL_CHECK("Seed " << seed << ": " << doctest::String{what} << " is " << actual
                         << ", outside " << least << " to " << most);
    }
  }
};

void run_program(pmu::host::model& hardware, unsigned seed, coverage& seen) {
  modelled machine{hardware, seed};
  program<modelled> running{machine, seed, seen};
  machine.overflow_handler = [&] { running.on_overflow(); };
  if (running.below(2) == 0) {
    machine.cpu.reset_all();
  }
  // Without other interrupts, each bound is one exact number.
  const bool noisy = running.below(2) == 0;
  hardware.before_each_access([&] {
    if (!machine.masked && running.below(8) == 0) {
      machine.take_overflows();
    }
    if (!machine.masked && noisy && running.below(100) == 0) {
      running.on_interrupt();
    }
  });
  running.run(16);
  hardware.before_each_access({});
}

}  // namespace

TEST_CASE("no valid number differs from what happened") {
  const char* const wanted = std::getenv("PMU_RANDOM_PROGRAMS");
  const unsigned programs = wanted != nullptr ? static_cast<unsigned>(std::atoi(wanted)) : 60;
  coverage seen;
  for (unsigned seed = 0; seed < programs; ++seed) {
    // The hardware may have 64-bit counters though the profile does not.
    auto hardware = seed % 4 == 3 ? pmu::host::model{cortex_a53.with(pmu::feature::p5), seed}
                                  : pmu::host::model{cortex_a53, seed};
    run_program(hardware, seed, seen);
  }
  CHECK(seen.valid > seen.counts * 2 / 5);
  CHECK(seen.valid_nested > seen.counts / 20);
  CHECK(seen.totals > programs / 2);
  CHECK(seen.samplers > programs / 2);
  CHECK(seen.time_bases > programs / 4);
}
