// Set-ups that the compiler knows entirely, on system registers.
#include "by_hand.hpp"
#include "cpu.hpp"
#include "pair.hpp"

namespace constant_configure {
void library() { cpu.configure(counter<2>, event::l1d_cache_refill, user); }
void by_hand() { WRITE_SYSREG(pmevtyper2_el0, a53::user | a53::l1d_cache_refill); }
}  // namespace constant_configure
PAIR(constant_configure, numbers);

namespace zero_write {
void library() { cpu.reset(counter<2>); }
void by_hand() { WRITE_SYSREG(pmevcntr2_el0, 0); }
}  // namespace zero_write
PAIR(zero_write, numbers);

namespace merged_write {
void library() { cpu.write(regs::pmcr_el0.e(1_c), regs::pmcr_el0.dp(0_c), regs::pmcr_el0.lc(1_c)); }
void by_hand() { WRITE_SYSREG(pmcr_el0, a53::pmcr_e | a53::pmcr_lc); }
}  // namespace merged_write
PAIR(merged_write, numbers);

namespace modify {
void library() { cpu.modify(regs::pmcr_el0.e(0_c)); }
// P and C read as zero, so writing them back resets no counter.
void by_hand() { WRITE_SYSREG(pmcr_el0, READ_SYSREG(pmcr_el0) & ~a53::pmcr_e); }
}  // namespace modify
PAIR(modify, numbers);

namespace read_field {
unsigned library() { return cpu.read(regs::pmcr_el0.n); }
unsigned by_hand() { return static_cast<unsigned>(READ_SYSREG(pmcr_el0) >> 11) & 0x1F; }
}  // namespace read_field
PAIR(read_field, numbers);

namespace read_counters {
std::uint64_t library() {
  const std::uint64_t first = cpu.read(counter<0>);
  return first + cpu.read(counter<2>);
}
// The upper half of an event counter is zero on this core, so it needs no mask.
std::uint64_t by_hand() {
  const std::uint64_t first = READ_SYSREG(pmevcntr0_el0);
  return first + READ_SYSREG(pmevcntr2_el0);
}
}  // namespace read_counters
PAIR(read_counters, numbers);

namespace read_cycles {
std::uint64_t library() { return cpu.read(cycle_counter); }
std::uint64_t by_hand() { return READ_SYSREG(pmccntr_el0); }
}  // namespace read_cycles
PAIR(read_cycles, numbers);

namespace enable_set {
void library() { cpu.enable(counter<2> | cycle_counter); }
void by_hand() { WRITE_SYSREG(pmcntenset_el0, BIT(2) | a53::cycle_counter); }
}  // namespace enable_set
PAIR(enable_set, numbers);

namespace start {
void library() { cpu.start(counter<0> | cycle_counter); }
void by_hand() { START_COUNTERS(a53::pmcr_e | a53::pmcr_lc, BIT(0) | a53::cycle_counter); }
}  // namespace start
PAIR(start, numbers);

namespace stop {
void library() { cpu.stop(counter<0> | cycle_counter); }
void by_hand() {
  WRITE_SYSREG(pmcntenclr_el0, BIT(0) | a53::cycle_counter);
  ISB();
}
}  // namespace stop
PAIR(stop, numbers);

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
  WRITE_SYSREG(pmevtyper0_el0, a53::user | a53::l1d_cache);
  WRITE_SYSREG(pmevtyper1_el0, a53::user | a53::l1d_cache_refill);
  WRITE_SYSREG(pmevtyper2_el0, a53::user | a53::br_pred);
  WRITE_SYSREG(pmevtyper3_el0, a53::user | a53::br_mis_pred);
  WRITE_SYSREG(pmevtyper4_el0, a53::non_secure | a53::exc_taken);
  WRITE_SYSREG(pmevtyper5_el0, a53::everywhere | a53::inst_retired);
  WRITE_SYSREG(pmccfiltr_el0, a53::user);
  START_COUNTERS(a53::pmcr_e | a53::pmcr_lc, 0x3F | a53::cycle_counter);
}
}  // namespace six_counters
PAIR(six_counters, numbers);
