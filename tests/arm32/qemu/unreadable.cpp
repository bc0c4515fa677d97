// A sampler reads the code at an address only where the MMU allows it.
#include <cstdint>

#include <pmu/cores/cortex_a15.hpp>
#include <pmu/sampler.hpp>

#include "arm32/arm32.hpp"
#include "check.hpp"

namespace {

constexpr pmu::unit cpu{pmu::cortex_a15, pmu::sysreg(pmu::el1)};
pmu::sampler samples{pmu::counter<0>, pmu::constant<1>};

// Sections of 1 MiB.
constexpr std::uint32_t program = 0x4010'0000;
constexpr std::uint32_t unmapped = 0x4020'0000;
alignas(16384) std::uint32_t sections[4096];

bool is_read(std::uint32_t address) {
  pmu::sample one;
  const bool has_started =
      samples.start(cpu, 1, pmu::event::sw_incr, pmu::everywhere) == pmu::status::ok;
  cpu.increment(pmu::counter<0>);
  check::that(has_started && samples.handle_interrupt(cpu, address) && samples.take(one));
  return one.code != 0;
}

}  // namespace

int arm32::main() {
  cpu.reset_all();
  *reinterpret_cast<volatile std::uint32_t*>(unmapped) = 1;
  check::that(is_read(program) && is_read(unmapped) && !is_read(0x5000'0000));

  sections[program >> 20] = program | 0xC02;  // With full access.
  std::uint32_t control = 0;
  // TTBR0, DACR and SCTLR
  asm volatile(
      "dsb; mcr p15, 0, %1, c2, c0, 0; mcr p15, 0, %2, c3, c0, 0; mrc p15, 0, %0, c1, c0, 0"
      : "=r"(control)
      : "r"(sections), "r"(1)
      : "memory");
  asm volatile("isb; mcr p15, 0, %0, c1, c0, 0; isb" : : "r"(control | 1) : "memory");
  check::that(is_read(program) && !is_read(unmapped));
  return check::verdict();
}
