// Compares two ways to count set bits, on bare metal. Under QEMU a cycle is one instruction, and
// cache events do not exist, which the report says.
#include <cstdint>

#include <pmu/measure.hpp>

#include "virt/virt.hpp"

namespace {

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el3)};
constexpr auto plan =
    pmu::plan(pmu::cortex_a53, pmu::everywhere, pmu::event::inst_retired, pmu::event::cpu_cycles,
              pmu::metric::ipc, pmu::metric::l1d_refill_ratio);

unsigned bit_by_bit(std::uint64_t word) {
  unsigned count = 0;
  for (; word != 0; word >>= 1) {
    count += word & 1;
  }
  return count;
}

unsigned in_parallel(std::uint64_t word) {
  word -= (word >> 1) & 0x5555'5555'5555'5555;
  word = (word & 0x3333'3333'3333'3333) + ((word >> 2) & 0x3333'3333'3333'3333);
  return static_cast<unsigned>(
      (((word + (word >> 4)) & 0x0F0F'0F0F'0F0F'0F0F) * 0x0101'0101'0101'0101) >> 56);
}

template <unsigned (*Count)(std::uint64_t)>
std::uint64_t median_cycles(const char* name) {
  decltype(plan)::results runs[5];
  std::uint64_t input = 0xFF;
  const auto all = pmu::repeat(cpu, plan, runs, [&] {
    input <<= 11;
    return Count(pmu::pin(input));
  });
  virt::print(name, ":\n");
  pmu::report(all, virt::put_character);
  return all[pmu::event::cpu_cycles].median.value();
}

}  // namespace

int virt::main() {
  const std::uint64_t slow = median_cycles<bit_by_bit>("Bit by bit");
  const std::uint64_t fast = median_cycles<in_parallel>("In parallel");
  print(fast < slow ? "In parallel" : "Bit by bit", " takes fewer cycles.\n");
  return 0;
}
