// A region profiler for instructions and cycles on one core at EL1.
#pragma once

#include <cstdint>

#include "../pairs/by_hand.hpp"

namespace by_hand {

struct statistics {
  std::uint64_t total = 0;
  std::uint64_t self = 0;
  std::uint64_t minimum = UINT64_MAX;
  std::uint64_t maximum = 0;
};

struct region {
  std::uint64_t calls = 0;
  statistics instructions;
  statistics cycles;
};

inline void start() {
  constexpr std::uint64_t counters = BIT(0) | a53::cycle_counter;
  WRITE_SYSREG(pmcntenclr_el0, counters);
  // Counter 0 is left to wrap, so it must not interrupt.
  WRITE_SYSREG(pmintenclr_el1, counters);
  ISB();
  WRITE_SYSREG(pmevtyper0_el0, a53::everywhere | a53::inst_retired);
  WRITE_SYSREG(pmccfiltr_el0, a53::everywhere);
  START_COUNTERS(a53::pmcr_e | a53::pmcr_lc, counters);
}

// Counter 0 has 32 bits, so one visit must be shorter than 2^32 instructions.
class visit {
 public:
  ALWAYS_INLINE explicit visit(region& where) : region_(where) {
    const std::uint64_t daif = mask_interrupts();
    claimed_before_ = claimed_;
    ISB();
    began_.instructions = READ_SYSREG(pmevcntr0_el0);
    began_.cycles = READ_SYSREG(pmccntr_el0);
    restore_interrupts(daif);
  }

  ALWAYS_INLINE ~visit() {
    const std::uint64_t daif = mask_interrupts();
    ISB();
    const std::uint64_t instructions =
        static_cast<std::uint32_t>(READ_SYSREG(pmevcntr0_el0) - began_.instructions);
    const std::uint64_t cycles = READ_SYSREG(pmccntr_el0) - began_.cycles;
    const counts inner = claimed_;
    const counts after = {claimed_before_.instructions + instructions,
                          claimed_before_.cycles + cycles};
    claimed_ = after;
    ++region_.calls;
    record(region_.instructions, instructions, after.instructions - inner.instructions);
    record(region_.cycles, cycles, after.cycles - inner.cycles);
    restore_interrupts(daif);
  }

  visit(const visit&) = delete;
  visit& operator=(const visit&) = delete;

 private:
  struct counts {
    std::uint64_t instructions;
    std::uint64_t cycles;
  };

  ALWAYS_INLINE static std::uint64_t mask_interrupts() {
    const std::uint64_t daif = READ_SYSREG(daif);
    asm volatile("msr daifset, #3" ::: "memory");
    return daif;
  }

  ALWAYS_INLINE static void restore_interrupts(std::uint64_t daif) {
    asm volatile("msr daif, %0" ::"r"(daif) : "memory");
  }

  ALWAYS_INLINE static void record(statistics& kept, std::uint64_t elapsed, std::uint64_t self) {
    kept.total += elapsed;
    kept.self += self;
    const std::uint64_t minimum = kept.minimum;
    const std::uint64_t maximum = kept.maximum;
    if (__builtin_expect(elapsed < minimum, 0)) {
      kept.minimum = elapsed;
    }
    if (__builtin_expect(elapsed > maximum, 0)) {
      kept.maximum = elapsed;
    }
  }

  // This sums the self of all finished visits, so its growth during a visit is the inner ones.
  static inline counts claimed_;

  region& region_;
  counts claimed_before_;
  counts began_;
};

}  // namespace by_hand
