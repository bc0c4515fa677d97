// A region as one would write it on perf's mapped page, without the library: the twin that the cost
// of a visit is compared with. It checks neither the thread nor whether the events kept the PMU.
#pragma once

#include <linux/perf_event.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdint>

namespace by_hand {

constexpr unsigned events = 2;  // Instructions and cycles.

struct region {
  std::uint64_t calls = 0;
  std::uint64_t total[events]{};
  std::uint64_t self[events]{};
  std::uint64_t minimum[events]{UINT64_MAX, UINT64_MAX};
  std::uint64_t maximum[events]{};
};

class visit;

class profiler {
 public:
  profiler() {
    const std::uint64_t configs[events]{PERF_COUNT_HW_INSTRUCTIONS, PERF_COUNT_HW_CPU_CYCLES};
    for (unsigned i = 0; i < events; ++i) {
      perf_event_attr event{};
      event.size = sizeof event;
      event.type = PERF_TYPE_HARDWARE;
      event.config = configs[i];
      event.config1 = 2;  // Asks for direct reads.
      event.exclude_kernel = event.exclude_hv = 1;
      files_[i] = static_cast<int>(syscall(SYS_perf_event_open, &event, 0, -1, files_[0], 0));
      pages_[i] = mmap(nullptr, sizeof(perf_event_mmap_page), PROT_READ, MAP_SHARED, files_[i], 0);
    }
  }
  ~profiler() {
    for (unsigned i = 0; i < events; ++i) {
      munmap(pages_[i], sizeof(perf_event_mmap_page));
      close(files_[i]);
    }
  }
  profiler(const profiler&) = delete;
  profiler& operator=(const profiler&) = delete;

 private:
  friend class visit;

  static std::uint64_t counter(std::uint64_t number) {
    std::uint64_t value = 0;
    if (number == 31) {
      asm volatile("mrs %0, pmccntr_el0" : "=r"(value));
    } else {
      asm volatile("msr pmselr_el0, %1; isb; mrs %0, pmxevcntr_el0" : "=r"(value) : "r"(number));
    }
    return value;
  }

  [[nodiscard]] std::uint64_t read(unsigned i) const {
    const auto& page = *static_cast<const volatile perf_event_mmap_page*>(pages_[i]);
    for (;;) {
      const std::uint32_t sequence = page.lock;
      std::atomic_signal_fence(std::memory_order_seq_cst);
      const std::uint32_t index = page.index;
      std::int64_t count = page.offset;
      if (index != 0) {
        const unsigned unused = 64U - page.pmc_width;
        count += static_cast<std::int64_t>(counter(index - 1) << unused) >> unused;
      }
      std::atomic_signal_fence(std::memory_order_seq_cst);
      if (page.lock == sequence) {
        return static_cast<std::uint64_t>(count);
      }
    }
  }

  int files_[events]{-1, -1};
  void* pages_[events]{};
  visit* innermost_ = nullptr;
};

class visit {
 public:
  visit(profiler& owner, region& where) : owner_{owner}, where_{where}, outer_{owner.innermost_} {
    owner.innermost_ = this;
#pragma GCC unroll 2
    for (unsigned i = 0; i < events; ++i) {
      start_[i] = owner.read(i);
    }
  }
  ~visit() {
#pragma GCC unroll 2
    for (unsigned i = 0; i < events; ++i) {
      const std::uint64_t spent = owner_.read(i) - start_[i];
      where_.total[i] += spent;
      where_.self[i] += spent - children_[i];
      where_.minimum[i] = std::min(where_.minimum[i], spent);
      where_.maximum[i] = std::max(where_.maximum[i], spent);
      if (outer_ != nullptr) {
        outer_->children_[i] += spent;
      }
    }
    ++where_.calls;
    owner_.innermost_ = outer_;
  }
  visit(const visit&) = delete;
  visit& operator=(const visit&) = delete;

 private:
  profiler& owner_;
  region& where_;
  visit* outer_;
  std::uint64_t start_[events]{};
  std::uint64_t children_[events]{};
};

}  // namespace by_hand
