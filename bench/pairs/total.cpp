// A 64-bit total on the 32-bit counter 2 and its overflow interrupt.
#include <pmu/total.hpp>

#include "by_hand.hpp"
#include "cpu.hpp"
#include "pair.hpp"

using total = decltype(pmu::total{counter<2>});

struct total_state {
  std::uint32_t wraps;
  bool stopped;
  std::uint64_t last;
};

namespace total_start {
void library(total* count) { count->start(cpu); }
void by_hand(total_state* state) {
  WRITE_SYSREG(pmcntenclr_el0, BIT(2));
  ISB();
  WRITE_SYSREG(pmevcntr2_el0, 0);
  WRITE_SYSREG(pmovsclr_el0, BIT(2));
  state->wraps = 0;
  state->stopped = false;
  COMPILER_BARRIER();
  WRITE_SYSREG(pmintenset_el1, BIT(2));
  START_COUNTERS(a53::pmcr_e, BIT(2));
}
}  // namespace total_start
PAIR(total_start, memory_and_number);

namespace total_interrupt {
bool library(total* count) { return count->handle_interrupt(cpu); }
bool by_hand(total_state* state) {
  const std::uint64_t flags = READ_SYSREG(pmovsclr_el0);
  if (!(flags & READ_SYSREG(pmintenset_el1) & BIT(2))) {
    return false;
  }
  WRITE_SYSREG(pmovsclr_el0, BIT(2));
  ISB();
  ++state->wraps;
  return true;
}
}  // namespace total_interrupt
PAIR(total_interrupt, memory_and_number);

namespace total_read {
std::uint64_t library(const total* count) { return count->read(cpu); }
std::uint64_t by_hand(const total_state* state) {
  if (state->stopped && !(READ_SYSREG(pmintenset_el1) & BIT(2))) {
    return state->last;
  }
  std::uint32_t seen;
  std::uint32_t wraps;
  std::uint64_t count;
  // Exception entry and return synchronise, so the second look at wraps needs no barrier.
  do {
    seen = READ_ONCE(state->wraps);
    wraps = seen;
    ISB();
    count = READ_SYSREG(pmevcntr2_el0);
    ISB();
    if (READ_SYSREG(pmovsclr_el0) & BIT(2)) {
      // The first count may be from either side of the pending wrap, but this one is after it.
      ISB();
      count = READ_SYSREG(pmevcntr2_el0);
      ++wraps;
    }
  } while (seen != READ_ONCE(state->wraps));
  // A 64-bit counter holds the whole total itself.
  return count >> 32 ? count : count | std::uint64_t{wraps} << 32;
}
}  // namespace total_read
PAIR(total_read, memory_and_number);
