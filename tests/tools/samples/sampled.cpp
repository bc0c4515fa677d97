// Samples a `job` that a test supplies, and prints the log.
#include <cstdint>

#include <pmu/am62l.hpp>
#include <pmu/sampler.hpp>

#include "virt/virt.hpp"

extern "C" void job();

namespace {

using namespace pmu::literals;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
pmu::sampler profile{pmu::cycle_counter, 2500_c, pmu::callers<8>};

/// The test has QEMU's loader put it there. With 0, the job runs once and is not sampled.
std::uint32_t rounds() { return *reinterpret_cast<const volatile std::uint32_t*>(0x4400'0000); }

void on_interrupt(std::uint64_t address, std::uint64_t link, std::uint64_t frame) {
  profile.handle_interrupt(cpu, {address, link, frame}, {virt_stack_begin, virt_stack_end});
}

void workload() {
  if (profile.start(cpu, 1000, pmu::non_secure) == pmu::status::ok) {
    for (std::uint32_t left = rounds(); left != 0; --left) {
      job();
    }
    profile.stop(cpu);
  }
}

/// QEMU's serial port takes a system call for each character, and semihosting one for all.
void print_log() {
  char* const log = reinterpret_cast<char*>(0x4500'0000);  // Spare RAM, which starts as zeros.
  char* end = log;
  profile.print([&](char c) { *end++ = c; });
  asm volatile("mov x0, #4; mov x1, %0; hlt #0xf000"
               :
               : "r"(log)
               : "x0", "x1", "memory");  // SYS_WRITE0
}

}  // namespace

int virt::main() {
  if (rounds() == 0) {
    job();
    return 0;
  }
  cpu.reset_all();
  run_with_pmu_interrupt(on_interrupt, workload);
  print_log();
  return 0;
}
