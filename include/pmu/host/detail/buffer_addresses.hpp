// Addresses of 32 bits for a 64-bit host's memory, so that a driver can give them to a DMA engine.
#pragma once

#include <cstddef>
#include <cstdint>
#include <mutex>
#include <stdexcept>
#include <vector>

#include <pmu/bus/buffer_address.hpp>
#include <pmu/host/bus.hpp>

namespace pmu::host::detail {

/// While any of these exists, `pmu::address_of(buffer)` gives an address in a window onto the
/// host's memory. Within a window, distances and alignments are those of the host.
class buffer_addresses {
 public:
#ifdef PMU_DETAIL_TRANSLATES_BUFFERS
  buffer_addresses() {
    const std::lock_guard lock{shared().mutex};
    ++shared().users;
    __atomic_store_n(&pmu::detail::translate_buffer, &to_device, __ATOMIC_RELAXED);
  }
  buffer_addresses(const buffer_addresses&) : buffer_addresses{} {}
  buffer_addresses& operator=(const buffer_addresses&) = default;
  ~buffer_addresses() {
    const std::lock_guard lock{shared().mutex};
    if (--shared().users == 0) {
      __atomic_store_n(&pmu::detail::translate_buffer, nullptr, __ATOMIC_RELAXED);
      shared().starts.clear();
    }
  }

  static std::uintptr_t to_host(std::uint64_t address) {
    const std::lock_guard lock{shared().mutex};
    const std::uint64_t number = (address - first_window) / window;
    if (number >= shared().starts.size()) {
      throw bus_error{"No buffer has this address."};
    }
    return shared().starts[number] + (address % window);
  }

 private:
  static constexpr std::uintptr_t first_window = 0x2000'0000;  // Where a Cortex-M has its RAM.
  static constexpr std::uintptr_t window = 16 << 20;
  static constexpr std::size_t most_windows = 32;

  struct windows {
    std::mutex mutex;
    std::vector<std::uintptr_t> starts;
    unsigned users = 0;
  };

  static windows& shared() {
    static windows all;
    return all;
  }

  /// A buffer starts in the lower half of its window, which leaves the upper half for its length.
  static std::uintptr_t to_device(std::uintptr_t pointer) {
    if (pointer == 0) {
      return 0;
    }
    const std::lock_guard lock{shared().mutex};
    std::vector<std::uintptr_t>& starts = shared().starts;
    std::size_t number = 0;
    while (number < starts.size() && pointer - starts[number] >= window / 2) {
      ++number;
    }
    if (number == most_windows) {
      throw std::length_error{"The buffers lie too far apart for addresses of 32 bits."};
    }
    if (number == starts.size()) {
      constexpr std::uintptr_t step = window / 8;
      starts.push_back((pointer / step - 1) * step);
    }
    return first_window + (number * window) + (pointer - starts[number]);
  }
#else
  static std::uintptr_t to_host(std::uint64_t address) {
    return static_cast<std::uintptr_t>(address);
  }
#endif
};

}  // namespace pmu::host::detail
