// A region profiler for one Linux thread's instructions (element 0) and cycles (element 1).
#pragma once

#include <linux/perf_event.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstddef>
#include <cstdint>

#include "../pairs/by_hand.hpp"

namespace by_hand {

struct region {
  std::uint64_t calls = 0;
  std::uint64_t total[2] = {};
  std::uint64_t self[2] = {};
  std::uint64_t minimum[2] = {UINT64_MAX, UINT64_MAX};
  std::uint64_t maximum[2] = {};
};

class profiler {
 public:
  profiler() {
    open_event(0, PERF_COUNT_HW_INSTRUCTIONS, -1);
    open_event(1, PERF_COUNT_HW_CPU_CYCLES, files_[0]);
  }

  ~profiler() {
    close_event(1);
    close_event(0);
  }

  profiler(const profiler&) = delete;
  profiler& operator=(const profiler&) = delete;

  // An event that could not be opened counts zero.
  bool is_open() const { return files_[0] >= 0 && files_[1] >= 0; }

 private:
  friend class visit;

  static constexpr std::uint32_t cycle_index = 32;

  static std::size_t page_size() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

  void open_event(int event, std::uint64_t config, int leader) {
    perf_event_attr attributes = {};
    attributes.type = PERF_TYPE_HARDWARE;
    attributes.size = sizeof attributes;
    attributes.config = config;
    attributes.config1 = BIT(1);  // This asks for direct reads.
    attributes.exclude_kernel = 1;
    attributes.exclude_hv = 1;
    files_[event] = static_cast<int>(
        syscall(SYS_perf_event_open, &attributes, 0, -1, leader, PERF_FLAG_FD_CLOEXEC));
    void* const page = mmap(nullptr, page_size(), PROT_READ, MAP_SHARED, files_[event], 0);
    pages_[event] = page == MAP_FAILED ? &no_page_ : static_cast<perf_event_mmap_page*>(page);
  }

  void close_event(int event) {
    if (pages_[event] != &no_page_) {
      munmap(pages_[event], page_size());
    }
    if (files_[event] >= 0) {
      close(files_[event]);
    }
  }

  ALWAYS_INLINE static std::uint64_t extend(const perf_event_mmap_page* page, std::uint64_t raw) {
    const unsigned unused = (0u - page->pmc_width) & 63;
    return static_cast<std::uint64_t>(page->offset +
                                      (static_cast<std::int64_t>(raw << unused) >> unused));
  }

  // Linux normally gives instructions counter 0 and cycles the cycle counter.
  template <int Event>
  ALWAYS_INLINE std::uint64_t count() const {
    const perf_event_mmap_page* const page = pages_[Event];
    const std::uint32_t lock = READ_ONCE(page->lock);
    COMPILER_BARRIER();
    if (__builtin_expect(page->index == (Event == 0 ? 1 : cycle_index) && page->cap_user_rdpmc,
                         1)) {
      const std::uint64_t value =
          extend(page, Event == 0 ? READ_SYSREG(pmevcntr0_el0) : READ_SYSREG(pmccntr_el0));
      COMPILER_BARRIER();
      if (__builtin_expect(READ_ONCE(page->lock) == lock, 1)) {
        return value;
      }
    }
    return count_anywhere(Event);
  }

  [[gnu::noinline, gnu::cold]] std::uint64_t count_anywhere(int event) const {
    const perf_event_mmap_page* const page = pages_[event];
    std::uint32_t lock;
    std::uint64_t value;
    do {
      lock = READ_ONCE(page->lock);
      COMPILER_BARRIER();
      ISB();
      switch (page->cap_user_rdpmc ? page->index : 0) {
        // clang-format off
#define COUNTER(n) case n + 1: value = READ_SYSREG(pmevcntr##n##_el0); break;
        COUNTER(0) COUNTER(1) COUNTER(2) COUNTER(3) COUNTER(4) COUNTER(5) COUNTER(6) COUNTER(7)
        COUNTER(8) COUNTER(9) COUNTER(10) COUNTER(11) COUNTER(12) COUNTER(13) COUNTER(14)
        COUNTER(15) COUNTER(16) COUNTER(17) COUNTER(18) COUNTER(19) COUNTER(20) COUNTER(21)
        COUNTER(22) COUNTER(23) COUNTER(24) COUNTER(25) COUNTER(26) COUNTER(27) COUNTER(28)
        COUNTER(29) COUNTER(30)
#undef COUNTER
        case cycle_index: value = READ_SYSREG(pmccntr_el0); break;
        // clang-format on
        default: return read(files_[event], &value, sizeof value) == sizeof value ? value : 0;
      }
      value = extend(page, value);
      COMPILER_BARRIER();
    } while (READ_ONCE(page->lock) != lock);
    return value;
  }

  // Its index of zero sends every count to read().
  static inline perf_event_mmap_page no_page_;

  perf_event_mmap_page* pages_[2];
  // This sums the self of all finished visits, so its growth during a visit is the inner ones.
  std::uint64_t claimed_[2] = {};
  int files_[2];
};

class visit {
 public:
  ALWAYS_INLINE visit(profiler& owner, region& where)
      : profiler_(owner), region_(where), claimed_before_{owner.claimed_[0], owner.claimed_[1]} {
    ISB();
    began_[0] = owner.count<0>();
    began_[1] = owner.count<1>();
  }

  ALWAYS_INLINE ~visit() {
    ISB();
    const std::uint64_t instructions = profiler_.count<0>() - began_[0];
    const std::uint64_t cycles = profiler_.count<1>() - began_[1];
    const std::uint64_t after[2] = {claimed_before_[0] + instructions, claimed_before_[1] + cycles};
    const std::uint64_t self[2] = {after[0] - profiler_.claimed_[0],
                                   after[1] - profiler_.claimed_[1]};
    profiler_.claimed_[0] = after[0];
    profiler_.claimed_[1] = after[1];
    ++region_.calls;
    region_.total[0] += instructions;
    region_.total[1] += cycles;
    region_.self[0] += self[0];
    region_.self[1] += self[1];
    record_extremes(0, instructions);
    record_extremes(1, cycles);
  }

  visit(const visit&) = delete;
  visit& operator=(const visit&) = delete;

 private:
  ALWAYS_INLINE void record_extremes(int event, std::uint64_t elapsed) {
    if (__builtin_expect(elapsed < region_.minimum[event], 0)) {
      region_.minimum[event] = elapsed;
    }
    if (__builtin_expect(elapsed > region_.maximum[event], 0)) {
      region_.maximum[event] = elapsed;
    }
  }

  profiler& profiler_;
  region& region_;
  std::uint64_t claimed_before_[2];
  std::uint64_t began_[2];
};

}  // namespace by_hand
