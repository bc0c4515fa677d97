// A sampler reads the code at an address only where that cannot fault.
#include <cstdint>
#include <initializer_list>

#include <pmu/am62l.hpp>
#include <pmu/sampler.hpp>

#include "check.hpp"

namespace {

using namespace pmu;

constexpr unit cpu{cortex_a53, sysreg(el1)};
sampler samples{counter<0>, 1_c};

// Blocks of 2 MiB in the gigabyte of RAM, the first of which holds this program.
constexpr std::uint64_t ram = 0x4000'0000;
constexpr std::uint64_t unmapped = ram + (1 << 21);
constexpr std::uint64_t of_el0 = ram + (2 << 21);
constexpr std::uint64_t past_ram = 0x5000'0000;

alignas(4096) std::uint64_t gigabytes[512];
alignas(4096) std::uint64_t blocks[512];

bool is_read(std::uint64_t address) {
  constexpr std::uint64_t others_answer = 0x1234'5000;
  asm volatile("msr par_el1, %0" : : "r"(others_answer));
  check::that(samples.start(cpu, 1, event::sw_incr, everywhere) == status::ok);
  cpu.increment(counter<0>);
  cpu.synchronize();
  sample one;
  check::that(samples.handle_interrupt(cpu, address) && samples.take(one));
  samples.stop(cpu);
  std::uint64_t answer = 0;
  asm volatile("mrs %0, par_el1" : "=r"(answer));
  check::equal(answer, others_answer);
  return one.code != 0;
}

void only_this_program_is_read() {
  check::that(is_read(reinterpret_cast<std::uintptr_t>(&is_read)));
  for (const std::uint64_t address : {std::uint64_t{0}, past_ram, ~std::uint64_t{0}}) {
    check::that(!is_read(address));
  }
}

void turn_on_the_mmu() {
  constexpr std::uint64_t block = 0x401;  // With the access flag, and the first of MAIR's kinds.
  constexpr std::uint64_t table = 3;
  constexpr std::uint64_t for_el0 = 1 << 6;
  constexpr std::uint64_t normal_memory = 0x44;
  constexpr std::uint64_t only_39_low_bits = 25 | (1 << 23);
  gigabytes[0] = block;
  gigabytes[1] = reinterpret_cast<std::uintptr_t>(blocks) | table;
  blocks[0] = ram | block;
  blocks[2] = of_el0 | block | for_el0;
  std::uint64_t control = 0;
  asm volatile(
      "dsb sy; msr mair_el1, %1; msr tcr_el1, %2; msr ttbr0_el1, %3; isb; mrs %0, sctlr_el1"
      : "=r"(control)
      : "r"(normal_memory), "r"(only_39_low_bits), "r"(gigabytes)
      : "memory");
  asm volatile("msr sctlr_el1, %0; isb" : : "r"(control | 1) : "memory");
}

void the_mmu_is_asked() {
  for (const std::uint64_t address : {unmapped, of_el0}) {
    *reinterpret_cast<volatile std::uint32_t*>(address) = 1;
    check::that(is_read(address));
  }
  turn_on_the_mmu();
  only_this_program_is_read();
  check::that(!is_read(unmapped) && is_read(of_el0));

  std::uint64_t features = 0;
  asm volatile("mrs %0, id_aa64mmfr1_el1" : "=r"(features));
  if ((features >> 20 & 0xF) != 0) {
    asm volatile("msr s3_0_c4_c2_3, %0; isb" : : "r"(1UL << 22));
    check::that(!is_read(of_el0));
    virt::print("with PAN\n");
  }
}

}  // namespace

int virt::main() {
  cpu.reset_all();
  only_this_program_is_read();
  run_in(non_secure_el2, only_this_program_is_read);
  run_in(non_secure_el1, only_this_program_is_read);
  run_in(non_secure_el1, the_mmu_is_asked);
  return check::verdict();
}
