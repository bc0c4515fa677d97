// The instructions of a profiler on SysTick, without a timeline and with one.
#include <cstdint>

#include <pmu/clock.hpp>
#include <pmu/profiler.hpp>

#include "mps2/mps2.h"
#include "virt/console.hpp"

namespace {

constexpr auto plan = pmu::plan(pmu::ticks);

pmu::profiler plain{pmu::systick, plan};
pmu::profiler recording{pmu::systick, plan, pmu::timeline<1000>};

template <auto& Profile>
pmu::region<decltype(plan)> empty{plan, "empty"};
template <auto& Profile>
pmu::region<decltype(plan)> handler{plan, "handler"};
template <auto& Profile>
pmu::task<decltype(plan)> tasks[2]{{plan, "first"}, {plan, "second"}};

/// The board's TIMER1, which the library does not use. It counts down.
PMU_INLINE volatile std::uint32_t& timer(unsigned word) {
  return reinterpret_cast<volatile std::uint32_t*>(0x4000'1000)[word];
}

PMU_INLINE std::uint32_t now() {
  __asm__ volatile("" ::: "memory");
  const std::uint32_t count = timer(1);
  __asm__ volatile("" ::: "memory");
  return count;
}

/// `work` returns the timer's ticks, of which an instruction takes 3.2. The first rounds are not
/// typical, and the last reading is no part of the work.
template <class Work>
[[gnu::noinline]] unsigned instructions(Work work) {
  constexpr unsigned first = 10;
  constexpr unsigned rounds = 1000;
  std::uint32_t ticks = 0;
#pragma GCC unroll 1
  for (unsigned round = 0; round < first + rounds; ++round) {
    ticks = (round > first ? ticks : 0) + work();
  }
  return (((ticks * 10) + (16 * rounds)) / (32 * rounds)) - 1;
}

/// Prints those of an entry, and then those of its exit.
template <class Enter>
void print_halves(Enter enter) {
  const unsigned in = instructions([=] {
    const std::uint32_t before = now();
    const auto visit = enter();
    return before - now();
  });
  const unsigned out = instructions([=] {
    std::uint32_t before = 0;
    {
      const auto visit = enter();
      before = now();
    }
    return before - now();
  });
  virt::print(" ", in, " ", out);
}

/// False if the profiler did not do its work.
template <auto& Profile>
bool print_row() {
  const pmu::status started = Profile.start();
  Profile.switch_to(tasks<Profile>[0]);
  virt::print(instructions([] {
    const std::uint32_t before = now();
    static_cast<void>(Profile.enter(empty<Profile>));
    return before - now();
  }));
  print_halves([]() __attribute__((always_inline)) { return Profile.enter(empty<Profile>); });
  print_halves(
      []() __attribute__((always_inline)) { return Profile.enter_interrupt(handler<Profile>); });
  virt::print(" ", instructions([] {
                Profile.switch_to(tasks<Profile>[1]);
                const std::uint32_t before = now();
                Profile.switch_to(tasks<Profile>[0]);
                return before - now();
              }),
              "\n");
  Profile.stop();
  return started == pmu::status::ok && empty<Profile>.calls() == 3030 &&
         handler<Profile>.calls() == 2020 && tasks<Profile>[1].calls() == 1010 &&
         empty<Profile>.total()[pmu::ticks].exact();
}

}  // namespace

int run() {
  timer(2) = ~0U;  // RELOAD
  timer(0) = 1;    // CTRL
  return print_row<plain>() && print_row<recording>() ? 0 : 1;
}
