// Short functions, sampled at many periods so that interrupts fall on every instruction of them.
#include <cstdint>

#include <pmu/cores/cortex_a15.hpp>
#include <pmu/sampler.hpp>

#include "arm32/arm32.hpp"

#ifdef __thumb__
#define OTHER_SET "arm"
#else
#define OTHER_SET "thumb"
#endif

using namespace pmu::literals;

constexpr pmu::unit cpu{pmu::cortex_a15, pmu::sysreg(pmu::el1)};
pmu::sampler profile{pmu::cycle_counter, 512_c, pmu::callers<8>};

extern "C" {

[[gnu::noinline]] void leaf() { asm volatile("nop"); }

[[gnu::noinline]] void middle() {
  leaf();  // It leaves the link register pointing here, also once this function has returned.
  asm volatile("nop");
}

[[gnu::noinline]] void pointed_leaf() { asm volatile("nop"); }
void (*volatile leaf_pointer)() = pointed_leaf;

[[gnu::noinline]] void pointed_middle() {
  leaf_pointer();
  asm volatile("nop");
}
void (*volatile middle_pointer)() = pointed_middle;

[[gnu::noinline, gnu::target(OTHER_SET)]] void foreign() {
  middle();
  asm volatile("nop");
}

[[gnu::noinline]] void outer() {
  for (int round = 0; round < 100; ++round) {
    middle();
    leaf();
    middle_pointer();
    foreign();
  }
}

[[gnu::noinline]] void root() {
  cpu.configure(pmu::cycle_counter, pmu::everywhere);
  for (unsigned period = 500; period < 560 && profile.start(cpu, period) == pmu::status::ok;
       ++period) {
    outer();
    profile.stop(cpu);
    profile.print(virt::put_character);
  }
}
}

int arm32::main() {
  cpu.reset_all();
  run_with_pmu_interrupt(
      [](std::uintptr_t address, std::uintptr_t link, std::uintptr_t frame) {
        profile.handle_interrupt(cpu, {address, link, frame}, {arm32_stack_begin, arm32_stack_end});
      },
      root);
  return 0;
}
