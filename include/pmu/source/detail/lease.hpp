// Whether the profiler that a region last belonged to still exists, in a Linux program.
#pragma once

#include <cstdint>
#include <utility>

namespace pmu::detail {

inline constexpr std::uint32_t most_profilers = 4096;
// The visibility gives a program and its shared libraries one copy.
[[gnu::visibility("default")]] inline std::uint32_t leases[most_profilers];
[[gnu::visibility("default")]] inline std::uint32_t last_lease{0};

inline bool has_expired(std::uint32_t number) {
  return number != 0 &&
         __atomic_load_n(&leases[number % most_profilers], __ATOMIC_ACQUIRE) != number;
}

/// A profiler's hold on its regions. It cannot tell them when it ends, since they may have ended
/// first, so they keep its number and ask. With too many at once, it begins expired.
class lease {
 public:
  lease() {
    for (unsigned tries = 0; tries < most_profilers && has_expired(number_); ++tries) {
      number_ = __atomic_add_fetch(&last_lease, 1, __ATOMIC_RELAXED) | 0x8000'0000U;
      __sync_bool_compare_and_swap(&leases[number_ % most_profilers], 0, number_);
    }
  }

  ~lease() { end(); }

  lease(const lease&) = delete;
  lease& operator=(const lease&) = delete;

  void end() {
    const std::uint32_t held = std::exchange(number_, 1);
    __sync_bool_compare_and_swap(&leases[held % most_profilers], held, 0);
  }

  [[nodiscard]] std::uint32_t number() const { return number_; }

 private:
  std::uint32_t number_ = 1;  ///< No lease and no region ever has this one.
};

}  // namespace pmu::detail
