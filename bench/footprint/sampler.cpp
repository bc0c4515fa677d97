#include <cstdint>

#include <pmu/sampler.hpp>

#include "program.hpp"

namespace {

pmu::sampler samples{pmu::cycle_counter, pmu::constant<64>};

/// `job` polls, so that the runtime's saved registers are no part of the stack.
[[gnu::noinline]] bool on_interrupt() {
  std::uint64_t address = 0;
  __asm__ volatile("mrs %0, elr_el1" : "=r"(address));
  return samples.handle_interrupt(cpu, address);
}

}  // namespace

bool job() {
  cpu.configure(pmu::cycle_counter, pmu::everywhere);
  if (samples.start(cpu, 1000) != pmu::status::ok) {
    return false;
  }
  while (!on_interrupt()) {
    work();
  }
  samples.stop(cpu);
#ifdef REPORT
  samples.print(put);
  return samples.dropped() == 0;
#else
  pmu::sample one;
  return samples.take(one);
#endif
}
