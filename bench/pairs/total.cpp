// A 64-bit total on the 32-bit counter 2 and its overflow interrupt.
#include <pmu/total.hpp>

#include "by_hand.hpp"
#include "cpu.hpp"
#include "pair.hpp"

using total = decltype(pmu::total{counter<2>});

enum phase : std::uint8_t { idle, running, stopped };

struct total_state {
  volatile std::uint32_t wraps;
  volatile std::uint32_t missed;
  volatile std::uint32_t watched_wrap;
  volatile phase now;
  volatile std::uint64_t watched_count;
  volatile std::uint64_t last;
};

// A running counter that was given an event or an interrupt is somebody's.
ALWAYS_INLINE bool counter_in_use() {
  return (READ_SYSREG(pmcntenset_el0) & BIT(2)) && (READ_SYSREG(pmcr_el0) & a53::pmcr_e) &&
         (READ_SYSREG(pmevtyper2_el0) || (READ_SYSREG(pmintenset_el1) & BIT(2)));
}

// While a wrap's flag is set, a count that falls shows another wrap.
ALWAYS_INLINE std::uint64_t watch(total_state* state, std::uint32_t wrap) {
  const std::uint32_t missed = state->missed;
  const std::uint64_t before = state->watched_wrap == wrap ? state->watched_count : 0;
  ISB();
  const std::uint64_t count = READ_SYSREG(pmevcntr2_el0);
  state->watched_count = count;
  state->watched_wrap = wrap;
  if (count < before) {
    state->missed = missed + 1;
  }
  return count;
}

namespace total_start {
pmu::status library(total* count) { return count->start(cpu); }
pmu::status by_hand(total_state* state) {
  const bool ours = state->now == running && (READ_SYSREG(pmintenset_el1) & BIT(2));
  if (!ours && counter_in_use()) {
    state->now = idle;
    state->last = 0;
    return pmu::status::counter_in_use;
  }
  WRITE_SYSREG(pmintenclr_el1, BIT(2));
  WRITE_SYSREG(pmcntenclr_el0, BIT(2));
  ISB();
  WRITE_SYSREG(pmovsclr_el0, BIT(2));
  WRITE_SYSREG(pmevcntr2_el0, 0);
  state->wraps = 0;
  state->missed = 0;
  state->watched_wrap = 0;
  state->now = running;
  COMPILER_BARRIER();
  WRITE_SYSREG(pmintenset_el1, BIT(2));
  START_COUNTERS(a53::pmcr_e, BIT(2));
  return pmu::status::ok;
}
}  // namespace total_start
PAIR(total_start, memory_and_number);

namespace total_interrupt {
bool library(total* count) { return count->handle_interrupt(cpu); }
bool by_hand(total_state* state) {
  if (state->now != running) {
    return false;
  }
  const std::uint64_t flags = READ_SYSREG(pmovsclr_el0);
  if (!(flags & READ_SYSREG(pmintenset_el1) & BIT(2))) {
    return false;
  }
  const std::uint32_t wrap = state->wraps + 1;
  watch(state, wrap);
  WRITE_SYSREG(pmovsclr_el0, BIT(2));
  ISB();
  state->wraps = wrap;
  return true;
}
}  // namespace total_interrupt
PAIR(total_interrupt, memory_and_number);

namespace total_read {
std::uint64_t library(const total* count) { return count->read(cpu); }
std::uint64_t by_hand(total_state* state) {
  if (state->now != running) {
    return state->last;
  }
  std::uint32_t seen;
  std::uint32_t wraps;
  std::uint64_t count;
  // Exception entry and return synchronise, so the second look at wraps needs no barrier.
  do {
    seen = state->wraps;
    wraps = seen;
    ISB();
    count = READ_SYSREG(pmevcntr2_el0);
    ISB();
    if (READ_SYSREG(pmovsclr_el0) & BIT(2)) {
      // The first count may be from either side of the pending wrap, but this one is after it.
      count = watch(state, ++wraps);
    }
  } while (seen != state->wraps);
  wraps += state->missed;
  // A 64-bit counter holds the whole total itself.
  return count >> 32 ? count : count | std::uint64_t{wraps} << 32;
}
}  // namespace total_read
PAIR(total_read, memory_and_number);
