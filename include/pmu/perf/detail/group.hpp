// A group of open perf events, which count one thread.
#pragma once

#include <linux/perf_event.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>

#include <pmu/perf/detail/kernel_pmu.hpp>
#include <pmu/perf/detail/page.hpp>
#include <pmu/perf/detail/thread_owner.hpp>
#include <pmu/plan/detail/perf_rules.hpp>

namespace pmu::detail {

inline constexpr unsigned most_perf_events = most_counters + 1;

/// What `read` gives for a group. A direct reading fills only the counts.
struct perf_totals {
  std::uint64_t events = 0;
  std::uint64_t enabled = 0;  ///< Nanoseconds for which the thread has run.
  std::uint64_t running = 0;  ///< Those for which the group has had the PMU.
  std::uint64_t counts[most_perf_events]{};
};

/// A hash of the steps of a reading: each page read, each retry, and any system call. Readings
/// with the same steps execute the same instructions.
struct read_steps {
  std::uint64_t hash = 1;
  bool succeeded = true;

  void add(std::uint64_t step) { hash = (hash * 67) + step; }

  [[nodiscard]] bool same_as(const read_steps& other) const { return hash == other.hash; }
};

/// It counts from `open` until its end. Any thread, or a forked child, may read or destroy it.
class perf_group {
 public:
  perf_group() = default;
  perf_group(const perf_group&) = delete;
  perf_group& operator=(const perf_group&) = delete;

  ~perf_group() { close(); }

  /// For the thread that made the group. Direct reads are safe only if it stays on this PMU's
  /// cores. A failure leaves nothing open, since the work that follows may need the descriptors.
  status open(const kernel_pmu& pmu, const plan_view& counts, bool direct) {
    direct_ = direct && can_read_directly && owner_.notices_forks();
    const status cause = open_events(*pmu.type, counts, false);
    // The Armv7 driver never chooses between the cycle counter and an event counter. There is only
    // one of the former, so it is kept for a group that finds too few of the latter.
    const auto is_cycles = [](const planned_count& one) { return one.slot == cycle_slot; };
    if (pmu.is_armv7 && std::any_of(counts.begin(), counts.end(), is_cycles) &&
        (cause == status::too_few_counters || (cause == status::ok && !has_run()))) {
      return open_events(*pmu.type, counts, true);
    }
    return cause;
  }

  void close() {
    const int cause = errno;  // It may explain a failed `open`.
    // A child must not stop its parent's events, and may have mapped something else in their place.
    const bool forked = owner_.is_forked();
    if (size_ > 0 && !forked) {
      // Closing is not enough while a child has the descriptors too.
      ioctl(files_[0], PERF_EVENT_IOC_DISABLE, PERF_IOC_FLAG_GROUP);
    }
    while (size_ > 0) {
      if (pages_[--size_] != nullptr && !forked) {
        munmap(pages_[size_], page_bytes());
      }
      ::close(files_[size_]);
    }
    errno = cause;
  }

  [[nodiscard]] bool counts_caller() const { return owner_.is_caller() && !owner_.is_forked(); }

  /// Null where direct reads are not safe.
  [[nodiscard]] perf_page* page(unsigned event) const { return pages_[event]; }

  /// The counts, without a system call if that can be. A direct read would kill any other thread,
  /// and a child, which lacks the pages.
  read_steps read(perf_totals& into) const {
    read_steps steps;
    bool direct = direct_ && owner_.is_caller();
    for (unsigned i = 0; direct && i < size_; ++i) {
      direct = pages_[i] != nullptr && read_directly(*pages_[i], into.counts[i], steps);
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

  static bool read_directly(perf_page& page, std::uint64_t& count, read_steps& steps) {
    for (page_copy copy; copy.load(page);) {
      synchronize_direct_reads();
      count = copy.count();
      steps.add(1);
      if (!copy.is_stale()) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool has_run() const {
    perf_totals totals;
    return ask_kernel(totals) && totals.running > 0;
  }

  status open_events(std::uint32_t pmu_type, const plan_view& counts, bool armv7_cycle_counter) {
    close();
    for (const planned_count& one : counts) {
      const int file =
          open_event(pmu_type, perf_number(one, armv7_cycle_counter), levels_of(one.type));
      if (file < 0) {
        return fail();
      }
      void* const page =
          direct_ ? mmap(nullptr, page_bytes(), PROT_READ, MAP_SHARED, file, 0) : MAP_FAILED;
      files_[size_] = file;
      pages_[size_++] = page == MAP_FAILED ? nullptr : static_cast<perf_event_mmap_page*>(page);
    }
    return ioctl(files_[0], PERF_EVENT_IOC_ENABLE, PERF_IOC_FLAG_GROUP) == 0 ? status::ok : fail();
  }

  status fail() {
    const bool has_leader = size_ > 0;
    close();
    if (errno == EACCES || errno == EPERM) {
      return status::perf_not_permitted;
    }
    if (is_lack_of_descriptors(errno)) {
      return status::no_file_descriptor;
    }
    return errno == EINVAL && has_leader ? status::too_few_counters : status::perf_failed;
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
    request.config1 = direct_ ? ask_for_direct_reads : 0;
    request.read_format =
        PERF_FORMAT_GROUP | PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING;
    request.disabled = leader < 0;
    // Else the kernel leaves the leader out when it checks that the group fits the PMU.
    request.enable_on_exec = leader < 0;
    request.exclude_user = !levels.user;
    request.exclude_kernel = !levels.kernel;
    request.exclude_hv = !levels.hypervisor;
    return static_cast<int>(
        syscall(SYS_perf_event_open, &request, 0, -1, leader, PERF_FLAG_FD_CLOEXEC));
  }

  thread_owner owner_;
  bool direct_ = false;
  unsigned size_ = 0;
  int files_[most_perf_events]{};
  perf_event_mmap_page* pages_[most_perf_events]{};
};

}  // namespace pmu::detail
