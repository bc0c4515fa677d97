// One open perf event.
#pragma once

#include <linux/perf_event.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>

#include <pmu/bus/sysreg.hpp>
#include <pmu/detail/slots.hpp>
#include <pmu/measure/perf_command.hpp>

namespace pmu::detail {

/// What `read` gives, with both times asked for.
struct perf_totals {
  std::uint64_t count = 0;
  std::uint64_t enabled = 0;
  std::uint64_t running = 0;
};

/// The kernel grants EL0 a register only while the page names it.
inline std::uint64_t read_register([[maybe_unused]] unsigned slot) {
#ifdef __aarch64__
  sysreg_bus<0>::synchronize();
  return slots<core<0, 0, most_counters>, sysreg_bus<0>>::count({}, slot);
#else
  return 0;
#endif
}

class perf_event {
 public:
  perf_event() = default;
  perf_event(const perf_event&) = delete;
  perf_event& operator=(const perf_event&) = delete;

  ~perf_event() {
    const int cause = errno;  // It may explain a failed `open`.
    if (page_ != nullptr) {
      munmap(page_, page_bytes());
    }
    if (file_ >= 0) {
      close(file_);
    }
    errno = cause;
  }

  /// For the calling thread. A leader starts disabled.
  status open(std::uint32_t pmu_type, const cell& what, int leader) {
    constexpr std::uint64_t ask_for_direct_reads = 1U << 1;
    const perf_levels levels = levels_of(what.type);
    perf_event_attr request{};
    request.size = sizeof(request);
    request.type = pmu_type;
    request.config = what.number();
    request.config1 = ask_for_direct_reads;
    request.read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING;
    request.disabled = leader < 0;
    request.exclude_user = !levels.user;
    request.exclude_kernel = !levels.kernel;
    request.exclude_hv = !levels.hypervisor;
    file_ = static_cast<int>(
        syscall(SYS_perf_event_open, &request, 0, -1, leader, PERF_FLAG_FD_CLOEXEC));
    if (file_ < 0) {
      return errno == EACCES || errno == EPERM ? status::perf_not_permitted : status::perf_failed;
    }
    void* const mapped = mmap(nullptr, page_bytes(), PROT_READ, MAP_SHARED, file_, 0);
    page_ = mapped == MAP_FAILED ? nullptr : static_cast<perf_event_mmap_page*>(mapped);
    return status::ok;
  }

  [[nodiscard]] int file() const { return file_; }

  /// A failure gives no time running, which is reported as not measured.
  [[nodiscard]] perf_totals totals() const {
    perf_totals all;
    return read(file_, &all, sizeof(all)) == static_cast<ssize_t>(sizeof(all)) ? all
                                                                               : perf_totals{};
  }

  /// The mapped page's protocol, or else a system call. `cap_user_rdpmc` alone is not enough: with
  /// kernel.perf_user_access at 0 it is set while `index` is 0.
  [[nodiscard]] std::uint64_t count() const {
    const volatile perf_event_mmap_page* const page = page_;
    while (page != nullptr) {
      const std::uint32_t version = page->lock;
      __atomic_signal_fence(__ATOMIC_SEQ_CST);
      const std::uint32_t index = page->index;
      if (page->cap_user_rdpmc == 0 || index == 0 || index > cycle_slot + 1) {
        break;
      }
      const unsigned unused_bits = 64U - page->pmc_width;
      const std::int64_t raw =
          static_cast<std::int64_t>(read_register(index - 1) << unused_bits) >> unused_bits;
      const std::uint64_t total =
          static_cast<std::uint64_t>(page->offset) + static_cast<std::uint64_t>(raw);
      __atomic_signal_fence(__ATOMIC_SEQ_CST);
      if (page->lock == version) {
        return total;
      }
    }
    return totals().count;
  }

 private:
  static std::size_t page_bytes() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

  int file_ = -1;
  perf_event_mmap_page* page_ = nullptr;
};

}  // namespace pmu::detail
