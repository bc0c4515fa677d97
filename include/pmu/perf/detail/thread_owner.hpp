// Which thread some counters belong to, told without a system call.
#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <atomic>
#include <cstdint>
#include <new>

#include <pmu/base/detail/compiler.hpp>

namespace pmu::detail {

// A `pthread_t` or an address would not do, since the next thread may get the same.
// The visibility gives a program and its shared libraries one copy.
[[gnu::visibility("default")]] inline std::atomic<std::uintptr_t> last_serial{0};
inline constexpr std::uintptr_t no_serial = ~std::uintptr_t{0};
[[gnu::visibility("default")]] inline thread_local std::uintptr_t thread_serial = no_serial;

/// At first it is the thread that constructs it. In a forked child it is no thread.
class thread_owner {
 public:
  thread_owner() {
    void* const page =
        mmap(nullptr, sizeof(word), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (page != MAP_FAILED) {
      serial_ = new (page) word{0};
      notices_forks_ = madvise(page, sizeof(word), MADV_WIPEONFORK) == 0;
    }
    become_caller();
  }

  ~thread_owner() {
    if (serial_ != &without_page_) {
      munmap(serial_, sizeof(word));
    }
  }

  thread_owner(const thread_owner&) = delete;
  thread_owner& operator=(const thread_owner&) = delete;

  void become_caller() {
    process_ = getpid();
    thread_serial = thread_serial == no_serial ? ++last_serial : thread_serial;
    serial_->store(thread_serial, std::memory_order_relaxed);
  }

  [[nodiscard]] PMU_INLINE bool is_caller() const {
    return serial_->load(std::memory_order_relaxed) == thread_serial;
  }

  [[nodiscard]] bool is_forked() const {
    return notices_forks_ ? serial_->load() == 0 : getpid() != process_;
  }

  /// Whether `is_caller` does, which needs MADV_WIPEONFORK.
  [[nodiscard]] bool notices_forks() const { return notices_forks_; }

 private:
  using word = std::atomic<std::uintptr_t>;

  word without_page_{0};
  word* serial_ = &without_page_;
  pid_t process_ = 0;
  bool notices_forks_ = false;
};

}  // namespace pmu::detail
