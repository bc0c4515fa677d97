// A sampling profiler: an interrupt every 997 cycles finds where the time goes.
#include <cstdint>

#include <pmu/am62l.hpp>
#include <pmu/sampler.hpp>

#include "virt/virt.hpp"

// The linker marks the ends of each function's section. A real profiler would use a symbol table.
extern "C" const char __start_parse[], __stop_parse[], __start_checksum[], __stop_checksum[];

namespace {

using namespace pmu::literals;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
pmu::sampler profile{pmu::cycle_counter, 512_c};

[[gnu::always_inline]] inline void spin(unsigned rounds) {
  asm volatile("1: subs %w0, %w0, #1; b.ne 1b" : "+r"(rounds) : : "cc");
}

[[gnu::noinline, gnu::section("parse")]] void parse() { spin(1000); }
[[gnu::noinline, gnu::section("checksum")]] void checksum() { spin(9000); }

void workload() {
  cpu.configure(pmu::cycle_counter, pmu::non_secure);
  // A prime period does not fall into step with a loop.
  if (profile.start(cpu, 997) == pmu::status::ok) {
    for (int packet = 0; packet < 10; ++packet) {
      parse();
      checksum();
    }
    profile.stop(cpu);
  }
}

bool is_within(std::uint64_t address, const char* first, const char* end) {
  return address >= reinterpret_cast<std::uintptr_t>(first) &&
         address < reinterpret_cast<std::uintptr_t>(end);
}

}  // namespace

int virt::main() {
  cpu.reset_all();
  run_with_pmu_interrupt([](std::uint64_t address) { profile.handle_interrupt(cpu, address); },
                         workload);

  std::uint64_t all = 0;
  std::uint64_t in_parse = 0;
  std::uint64_t in_checksum = 0;
  for (pmu::sample one; profile.take(one);) {
    all += one.periods;
    in_parse += is_within(one.address, __start_parse, __stop_parse) ? one.periods : 0;
    in_checksum += is_within(one.address, __start_checksum, __stop_checksum) ? one.periods : 0;
  }
  if (all == 0) {
    return 1;
  }
  print(all, " samples under QEMU, ", profile.dropped(), " dropped\n");
  print("checksum ", 100 * in_checksum / all, "%\nparse ", 100 * in_parse / all, "%\n");
  return 0;
}
