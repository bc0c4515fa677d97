// Pairs that must fail, one for each rule, to show that the checks can.
#include "pairs/by_hand.hpp"
#include "pairs/cpu.hpp"
#include "pairs/pair.hpp"

namespace extra_read {
void library() { cpu.modify(regs::pmcr_el0.e(1_c), regs::pmcr_el0.lc(1_c)); }
void by_hand() { WRITE_SYSREG(pmcr_el0, 0x41UL); }
}  // namespace extra_read
PAIR(extra_read, numbers);

namespace other_value {
void library() { cpu.enable(counter<1>); }
void by_hand() { WRITE_SYSREG(pmcntenset_el0, 4UL); }
}  // namespace other_value
PAIR(other_value, numbers);

namespace through_a_call {
[[gnu::noinline]] void zero() { cpu.reset(counter<2>); }
void library() { zero(); }
void by_hand() { WRITE_SYSREG(pmevcntr2_el0, 0); }
}  // namespace through_a_call
PAIR(through_a_call, numbers);

namespace through_the_stack {
void library(std::uint64_t count) {
  const volatile std::uint64_t copy = count;
  cpu.preload(counter<2>, pmu::truncated(copy));
}
void by_hand(std::uint64_t count) { WRITE_SYSREG(pmevcntr2_el0, count & 0xFFFFFFFF); }
}  // namespace through_the_stack
PAIR(through_the_stack, numbers);

namespace through_data {
volatile std::uint64_t start = 7;
void library() { cpu.preload(counter<2>, pmu::truncated(start)); }
void by_hand() { WRITE_SYSREG(pmevcntr2_el0, 7UL); }
}  // namespace through_data
PAIR(through_data, numbers);
