// A 64-bit sum that a handler adds to and other code reads, with no atomic wider than a pointer.
#pragma once

#include <cstdint>

namespace pmu::detail {

#if __SIZEOF_POINTER__ == 8

class shared_sum {
 public:
  void add(std::uint64_t amount) { __atomic_store_n(&sum_, sum_ + amount, __ATOMIC_RELAXED); }
  [[nodiscard]] std::uint64_t load() const { return __atomic_load_n(&sum_, __ATOMIC_RELAXED); }

 private:
  std::uint64_t sum_ = 0;
};

#else

/// The high half is written before and after the low one, and read in the other order.
class shared_sum {
 public:
  void add(std::uint64_t amount) {
    const std::uint64_t sum = ((std::uint64_t{high_after_} << 32) | low_) + amount;
    __atomic_store_n(&high_before_, static_cast<std::uint32_t>(sum >> 32), __ATOMIC_RELAXED);
    __atomic_store_n(&low_, static_cast<std::uint32_t>(sum), __ATOMIC_RELEASE);
    __atomic_store_n(&high_after_, static_cast<std::uint32_t>(sum >> 32), __ATOMIC_RELEASE);
  }

  [[nodiscard]] std::uint64_t load() const {
    for (;;) {
      const std::uint32_t high = __atomic_load_n(&high_after_, __ATOMIC_ACQUIRE);
      const std::uint32_t low = __atomic_load_n(&low_, __ATOMIC_ACQUIRE);
      if (__atomic_load_n(&high_before_, __ATOMIC_RELAXED) == high) {
        return (std::uint64_t{high} << 32) | low;
      }
    }
  }

 private:
  std::uint32_t high_before_ = 0;
  std::uint32_t low_ = 0;
  std::uint32_t high_after_ = 0;
};

#endif

}  // namespace pmu::detail
