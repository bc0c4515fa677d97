// Set-ups that the compiler knows entirely, on system registers.
#include "by_hand.hpp"
#include "cpu.hpp"
#include "pair.hpp"

namespace constant_configure {
void library() { cpu.configure(counter<2>, event::l1d_cache_refill, user); }
void by_hand() { MSR(pmevtyper2_el0, 0xD0000003UL); }
}  // namespace constant_configure
PAIR(constant_configure, numbers);

namespace zero_write {
void library() { cpu.reset(counter<2>); }
void by_hand() { MSR_ZERO(pmevcntr2_el0); }
}  // namespace zero_write
PAIR(zero_write, numbers);

namespace merged_write {
void library() { cpu.write(regs::pmcr_el0.e(1_c), regs::pmcr_el0.lc(1_c)); }
void by_hand() { MSR(pmcr_el0, 0x41UL); }
}  // namespace merged_write
PAIR(merged_write, numbers);

namespace modify {
void library() { cpu.modify(regs::pmcr_el0.e(0_c)); }
void by_hand() {
  std::uint64_t control;
  MRS(pmcr_el0, control);
  MSR(pmcr_el0, control & ~7UL);
}
}  // namespace modify
PAIR(modify, numbers);

namespace read_field {
unsigned library() { return cpu.read(regs::pmcr_el0.n); }
unsigned by_hand() {
  std::uint64_t control;
  MRS(pmcr_el0, control);
  return control >> 11 & 0x1F;
}
}  // namespace read_field
PAIR(read_field, numbers);

namespace read_counters {
std::uint64_t library() {
  const std::uint64_t first = cpu.read(counter<0>);
  return first + cpu.read(counter<2>);
}
std::uint64_t by_hand() {
  std::uint64_t first;
  std::uint64_t second;
  MRS(pmevcntr0_el0, first);
  MRS(pmevcntr2_el0, second);
  return first + second;
}
}  // namespace read_counters
PAIR(read_counters, numbers);

namespace read_cycles {
std::uint64_t library() { return cpu.read(cycle_counter); }
std::uint64_t by_hand() {
  std::uint64_t cycles;
  MRS(pmccntr_el0, cycles);
  return cycles;
}
}  // namespace read_cycles
PAIR(read_cycles, numbers);

namespace enable_set {
void library() { cpu.enable(counter<2> | cycle_counter); }
void by_hand() { MSR(pmcntenset_el0, 0x80000004UL); }
}  // namespace enable_set
PAIR(enable_set, numbers);

namespace six_counters {
void library() {
  cpu.configure(counter<0>, event::l1d_cache, user);
  cpu.configure(counter<1>, event::l1d_cache_refill, user);
  cpu.configure(counter<2>, event::br_pred, user);
  cpu.configure(counter<3>, event::br_mis_pred, user);
  cpu.configure(counter<4>, event::exc_taken, pmu::non_secure);
  cpu.configure(counter<5>, event::inst_retired, pmu::everywhere);
  cpu.configure(cycle_counter, user);
  cpu.start(pmu::all_counters(pmu::cortex_a53));
}
void by_hand() {
  MSR(pmevtyper0_el0, 0xD0000004UL);
  MSR(pmevtyper1_el0, 0xD0000003UL);
  MSR(pmevtyper2_el0, 0xD0000012UL);
  MSR(pmevtyper3_el0, 0xD0000010UL);
  MSR(pmevtyper4_el0, 0xF8000009UL);
  MSR(pmevtyper5_el0, 0x08000008UL);
  MSR(pmccfiltr_el0, 0xD0000000UL);
  ISB();
  std::uint64_t control;
  MRS(pmcr_el0, control);
  MSR(pmcr_el0, (control & ~6UL) | 0x41);
  MSR(pmcntenset_el0, 0x8000003FUL);
  ISB();
}
}  // namespace six_counters
PAIR(six_counters, numbers);
