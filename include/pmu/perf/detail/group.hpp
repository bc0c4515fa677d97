// A group of open perf events, which count one thread.
#pragma once

#include <linux/perf_event.h>
#include <pthread.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <utility>

#include <pmu/bus/sysreg.hpp>
#include <pmu/cpu/detail/slots.hpp>
#include <pmu/measure/perf_command.hpp>

namespace pmu::detail {

inline constexpr unsigned most_perf_events = most_counters + 1;

/// What `read` gives for a group. A direct reading fills only the counts.
struct perf_totals {
  std::uint64_t events = 0;
  std::uint64_t enabled = 0;  ///< Nanoseconds for which the thread has run.
  std::uint64_t running = 0;  ///< Those for which the group has had the PMU.
  std::uint64_t counts[most_perf_events]{};
};

/// A hash of the steps of a reading: the registers read, each retry, and any system call. Readings
/// with the same steps execute the same instructions.
struct read_steps {
  std::uint64_t hash = 1;
  bool succeeded = true;

  void add(std::uint64_t step) { hash = (hash * 67) + step; }

  [[nodiscard]] bool same_as(const read_steps& other) const { return hash == other.hash; }
};

// A 32-bit program always asks the kernel.
#ifdef __aarch64__
inline constexpr bool can_read_directly = true;
#else
inline constexpr bool can_read_directly = false;
#endif

/// The kernel grants EL0 a register only while the page names it.
template <unsigned Slot>
std::uint64_t read_register() {
#ifdef __aarch64__
  using which = conditional<Slot == cycle_slot, cycle_counter_t, counter_t<Slot>>;
  using bus = sysreg_bus<0>;
  return registers_of<core<0, 0, most_counters>, bus, which>::count::load(usable_bus<bus>{bus{}});
#else
  return 0;
#endif
}

template <unsigned... Slot>
constexpr auto readers_of(std::integer_sequence<unsigned, Slot...>) {
  return std::array{&read_register<Slot>...};
}

/// Unlike a `switch`, a table takes as many instructions for one register as for another.
inline constexpr auto register_readers =
    readers_of(std::make_integer_sequence<unsigned, cycle_slot + 1>{});

PMU_INLINE void synchronize_direct_reads() {
#ifdef __aarch64__
  sysreg_bus<0>::synchronize();
#endif
}

PMU_INLINE std::uint64_t count_from(const volatile perf_event_mmap_page& page, std::uint64_t raw) {
  const unsigned unused_bits = 64U - page.pmc_width;
  return static_cast<std::uint64_t>(page.offset) +
         static_cast<std::uint64_t>(static_cast<std::int64_t>(raw << unused_bits) >> unused_bits);
}

/// It counts from `open` until its end. Any thread, or a forked child, may read or destroy it.
class perf_group {
 public:
  perf_group() = default;
  perf_group(const perf_group&) = delete;
  perf_group& operator=(const perf_group&) = delete;

  ~perf_group() {
    const int cause = errno;  // It may explain a failed `open`.
    // A child must not stop its parent's events, and may have mapped something else in their place.
    const bool forked = is_forked();
    if (size_ > 0 && !forked) {
      // Closing is not enough while a child has the descriptors too.
      ioctl(files_[0], PERF_EVENT_IOC_DISABLE, PERF_IOC_FLAG_GROUP);
    }
    for (unsigned i = size_; i-- > 0;) {
      if (!forked) {
        unmap(pages_[i]);
      }
      close(files_[i]);
    }
    unmap(reader_);
    errno = cause;
  }

  /// Once, for the calling thread. Direct reads are safe only if it stays on this PMU's cores.
  status open(std::uint32_t pmu_type, bool is_armv7, pass_counts counts, bool direct) {
    process_ = getpid();
    thread_ = syscall(SYS_gettid);
    if (direct && can_read_directly) {
      note_reader();
    }
    for (const planned_count& one : counts) {
      const int file = open_event(pmu_type, perf_number(one, is_armv7), levels_of(one.type));
      if (file < 0) {
        return errno == EACCES || errno == EPERM ? status::perf_not_permitted : status::perf_failed;
      }
      files_[size_] = file;
      pages_[size_++] =
          reader_ == nullptr ? nullptr : map<perf_event_mmap_page>(PROT_READ, MAP_SHARED, file);
    }
    return ioctl(files_[0], PERF_EVENT_IOC_ENABLE, PERF_IOC_FLAG_GROUP) == 0 ? status::ok
                                                                             : status::perf_failed;
  }

  /// It takes system calls.
  [[nodiscard]] bool counts_caller() const {
    return !is_forked() && syscall(SYS_gettid) == thread_;
  }

  /// Null where direct reads are not safe.
  [[nodiscard]] const perf_event_mmap_page* page(unsigned event) const { return pages_[event]; }

  /// The counts, without a system call if that can be.
  read_steps read(perf_totals& into) const {
    read_steps steps;
    bool direct = reader_ != nullptr && *reader_ == pthread_self();
    for (unsigned i = 0; direct && i < size_; ++i) {
      direct = read_directly(pages_[i], into.counts[i], steps);
    }
    if (!direct) {
      steps.add(0);
      steps.succeeded = ask_kernel(into);
    }
    return steps;
  }

  /// The counts and the times. The C library's `read` grows longer once there is a second thread.
  bool ask_kernel(perf_totals& into) const {
    const std::size_t bytes = offsetof(perf_totals, counts) + (size_ * sizeof(into.counts[0]));
    return size_ > 0 && syscall(SYS_read, files_[0], &into, bytes) == static_cast<long>(bytes);
  }

 private:
  static std::size_t page_bytes() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

  template <class Page>
  static Page* map(int protection, int flags, int file) {
    void* const page = mmap(nullptr, page_bytes(), protection, flags, file, 0);
    return page == MAP_FAILED ? nullptr : static_cast<Page*>(page);
  }

  static void unmap(void* page) {
    if (page != nullptr) {
      munmap(page, page_bytes());
    }
  }

  /// The mapped page's protocol. `cap_user_rdpmc` alone is not enough: with kernel.perf_user_access
  /// at 0 it is set while `index` is 0.
  static bool read_directly(const volatile perf_event_mmap_page* page, std::uint64_t& count,
                            read_steps& steps) {
    while (page != nullptr) {
      const std::uint32_t version = page->lock;
      __atomic_signal_fence(__ATOMIC_SEQ_CST);
      const std::uint32_t index = page->index;
      if (page->cap_user_rdpmc == 0 || index == 0 || index > cycle_slot + 1) {
        break;
      }
      steps.add(index);
      synchronize_direct_reads();
      count = count_from(*page, register_readers[index - 1]());
      __atomic_signal_fence(__ATOMIC_SEQ_CST);
      if (page->lock == version) {
        return true;
      }
    }
    return false;
  }

  /// The first leads the group, and starts disabled.
  [[nodiscard]] int open_event(std::uint32_t pmu_type, std::uint64_t number,
                               perf_levels levels) const {
    constexpr std::uint64_t ask_for_direct_reads = 1U << 1;
    const int leader = size_ == 0 ? -1 : files_[0];
    perf_event_attr request{};
    request.size = sizeof(request);
    request.type = pmu_type;
    request.config = number;
    request.config1 = reader_ == nullptr ? 0 : ask_for_direct_reads;
    request.read_format =
        PERF_FORMAT_GROUP | PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING;
    request.disabled = leader < 0;
    request.exclude_user = !levels.user;
    request.exclude_kernel = !levels.kernel;
    request.exclude_hv = !levels.hypervisor;
    return static_cast<int>(
        syscall(SYS_perf_event_open, &request, 0, -1, leader, PERF_FLAG_FD_CLOEXEC));
  }

  /// A direct read kills any other thread, and a child, which lacks the events' pages. A child
  /// finds this page zeroed, so one comparison rules out both.
  void note_reader() {
    auto* const page = map<pthread_t>(PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1);
    if (page != nullptr && madvise(page, page_bytes(), MADV_WIPEONFORK) == 0) {
      *page = pthread_self();
      reader_ = page;
    } else {
      unmap(page);
    }
  }

  [[nodiscard]] bool is_forked() const {
    return reader_ != nullptr ? *reader_ == pthread_t{} : getpid() != process_;
  }

  unsigned size_ = 0;
  int files_[most_perf_events]{};
  perf_event_mmap_page* pages_[most_perf_events]{};
  pthread_t* reader_ = nullptr;  ///< The one thread that may read directly, or null.
  pid_t process_ = 0;
  long thread_ = 0;
};

}  // namespace pmu::detail
