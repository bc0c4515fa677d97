// Short functions, sampled at many periods so that interrupts fall on every instruction of them.
#include <cstdint>

#include <pmu/am62l.hpp>
#include <pmu/sampler.hpp>

#include "virt/virt.hpp"

using namespace pmu::literals;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
pmu::sampler profile{pmu::cycle_counter, 512_c, pmu::callers<8>};

extern "C" {

[[gnu::noinline]] void leaf() { asm volatile("nop"); }

[[gnu::always_inline]] inline void inlined() {
  leaf();
  asm volatile("nop");
}

[[gnu::noinline]] void middle() {
  inlined();
  asm volatile("mov x30, %0; nop" : : "r"(&profile) : "x30");  // Compilers keep data there too.
}

[[gnu::noinline]] void outer() {
  for (int round = 0; round < 100; ++round) {
    middle();
    leaf();
  }
}
}

int virt::main() {
  cpu.reset_all();
  run_with_pmu_interrupt(
      [](std::uint64_t address, std::uint64_t link, std::uint64_t frame) {
        profile.handle_interrupt(cpu, {address, link, frame}, {virt_stack_begin, virt_stack_end});
      },
      [] {
        cpu.configure(pmu::cycle_counter, pmu::non_secure);
        for (unsigned period = 500; period < 560 && profile.start(cpu, period) == pmu::status::ok;
             ++period) {
          outer();
          profile.stop(cpu);
          profile.print(put_character);
        }
      });
  return 0;
}
