// Compares two ways to count set bits, on bare metal. Under QEMU a cycle is one instruction, and
// cache events do not exist, which the report says. It fails if the faster way outgrows its budget.
#include <cstdint>

#include <pmu/compare.hpp>

#include "virt/virt.hpp"

namespace {

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el3)};
constexpr auto plan = pmu::plan(pmu::cortex_a53, pmu::everywhere, pmu::event::inst_retired,
                                pmu::event::cpu_cycles, pmu::event::l1d_cache_refill);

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

}  // namespace

int virt::main() {
  constexpr std::uint64_t word = 0xFF00'FF00'FF00'FF00;
  decltype(plan)::results runs[2][9];
  const auto all =
      pmu::compare(cpu, plan, runs, pmu::warm_up(2),
                   pmu::variant("bit by bit", [] { return bit_by_bit(pmu::pin(word)); }),
                   pmu::variant("in parallel", [] { return in_parallel(pmu::pin(word)); }));
  pmu::report(all, put_character);
  if (all.change(pmu::event::inst_retired).verdict == pmu::verdict::lower) {
    print("In parallel takes fewer instructions.\n");
  }

  const pmu::summary parallel{runs[1]};
  const pmu::status budget = pmu::at_most(20, parallel[pmu::event::inst_retired].median);
  print("Budget: ", pmu::message(budget), "\n");
  return budget == pmu::status::ok ? 0 : 1;
}
