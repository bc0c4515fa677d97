// A region profiler as firmware would write it for itself: instructions on counter 0, and cycles.
// It keeps calls, total, self, minimum and maximum in 64 bits, nests, and is safe against
// interrupts.
#pragma once

#include <cstdint>

#include "../pairs/by_hand.hpp"

namespace by_hand {

struct figures {
  std::uint64_t total = 0;
  std::uint64_t self = 0;
  std::uint64_t minimum = ~0ULL;
  std::uint64_t maximum = 0;

  void add(std::uint64_t spent, std::uint64_t in_children) {
    total += spent;
    self += spent - in_children;
    if (__builtin_expect(spent < minimum, 0)) {
      minimum = spent;
    }
    if (__builtin_expect(spent > maximum, 0)) {
      maximum = spent;
    }
  }
};

struct region {
  figures instructions;
  figures cycles;
  std::uint64_t calls = 0;
};

struct counts {
  std::uint64_t instructions;
  std::uint64_t cycles;
};

// What all finished visits have spent themselves. Its growth during a visit is that visit's
// children, so no stack of open regions is needed.
inline counts finished;

inline void start() {
  MSR(pmevtyper0_el0, 0x08000008UL);
  MSR(pmccfiltr_el0, 0x08000000UL);
  MSR(pmcntenset_el0, 0x80000001UL);
  MSR(pmcr_el0, 0x41UL);
  ISB();
}

class visit {
 public:
  [[gnu::always_inline]] explicit visit(region& entered) : region_(entered) {
    const std::uint64_t flags = mask();
    finished_before_ = finished;
    began_ = now();
    restore(flags);
  }

  visit(const visit&) = delete;
  visit& operator=(const visit&) = delete;

  [[gnu::always_inline]] ~visit() {
    const std::uint64_t flags = mask();
    const counts ended = now();
    const counts spent{static_cast<std::uint32_t>(ended.instructions - began_.instructions),
                       ended.cycles - began_.cycles};
    region_.instructions.add(spent.instructions,
                             finished.instructions - finished_before_.instructions);
    region_.cycles.add(spent.cycles, finished.cycles - finished_before_.cycles);
    ++region_.calls;
    finished = {finished_before_.instructions + spent.instructions,
                finished_before_.cycles + spent.cycles};
    restore(flags);
  }

 private:
  static counts now() {
    counts read{};
    MRS(pmevcntr0_el0, read.instructions);
    MRS(pmccntr_el0, read.cycles);
    return read;
  }

  static std::uint64_t mask() {
    std::uint64_t flags = 0;
    __asm__ volatile("mrs %0, daif; msr daifset, #3" : "=r"(flags) : : "memory");
    return flags;
  }

  static void restore(std::uint64_t flags) {
    __asm__ volatile("msr daif, %0" : : "r"(flags) : "memory");
  }

  region& region_;
  counts finished_before_{};
  counts began_{};
};

}  // namespace by_hand
