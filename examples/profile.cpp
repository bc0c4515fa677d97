// A sampling profiler: about every 997 cycles, an interrupt notes where the program is.
#include <cstdint>

#include <pmu/am62l.hpp>
#include <pmu/sampler.hpp>

#include "virt/virt.hpp"

using namespace pmu::literals;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
pmu::sampler profile{pmu::cycle_counter, 512_c, pmu::callers<8>};

volatile unsigned sum;

[[gnu::noinline]] void checksum() {
  for (unsigned i = 0; i < 4500; ++i) {
    sum = sum + i;
  }
}

[[gnu::noinline]] void parse() {
  for (unsigned i = 0; i < 500; ++i) {
    sum = sum ^ i;
  }
}

[[gnu::noinline]] void receive() {
  for (int packet = 0; packet < 10; ++packet) {
    parse();
    checksum();
  }
}

void on_interrupt(std::uint64_t address, std::uint64_t link, std::uint64_t frame) {
  profile.handle_interrupt(cpu, {address, link, frame}, {virt_stack_begin, virt_stack_end});
}

void workload() {
  // The period is a number of the counter's events, which here are cycles.
  if (profile.start(cpu, 997, pmu::non_secure) == pmu::status::ok) {
    receive();
    profile.stop(cpu);
  }
}

int virt::main() {
  cpu.reset_all();
  run_with_pmu_interrupt(on_interrupt, workload);
  profile.print(put_character);
  return 0;
}
