// Reading a counter without a system call, by the protocol of the page that perf maps for it.
#pragma once

#include <linux/perf_event.h>

#include <array>
#include <cstdint>
#include <utility>

#include <pmu/bus/sysreg.hpp>
#include <pmu/cpu/detail/slots.hpp>

namespace pmu::detail {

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

using perf_page = const volatile perf_event_mmap_page;

/// What a page said when it was last looked at. That holds until the kernel moves or reloads the
/// counter, which `changes` then shows. A new one is stale.
class page_copy {
 public:
  /// False if the kernel grants no register now. `less` is taken off all counts.
  /// `cap_user_rdpmc` alone is not enough: with kernel.perf_user_access at 0 it is set, and `index`
  /// is 0.
  PMU_INLINE bool load(perf_page& page, std::uint64_t less = 0) {
    page_ = &page;
    version_ = page.lock;
    const unsigned slot = page.index - 1;
    if (PMU_UNLIKELY(slot > cycle_slot || page.cap_user_rdpmc == 0)) {
      return false;
    }
    read_ = register_readers[slot];
    unused_bits_ = 64U - page.pmc_width;
    offset_ = static_cast<std::uint64_t>(page.offset) - less;
    return true;
  }

  /// It holds only if there are no `changes` afterwards.
  [[nodiscard]] PMU_INLINE std::uint64_t count() const {
    const auto raw = static_cast<std::int64_t>(read_() << unused_bits_);
    return offset_ + static_cast<std::uint64_t>(raw >> unused_bits_);
  }

  [[nodiscard]] PMU_INLINE std::uint32_t changes() const { return page_->lock ^ version_; }
  [[nodiscard]] PMU_INLINE bool is_stale() const { return changes() != 0; }
  [[nodiscard]] std::uint64_t missed_time() const {
    return page_->time_enabled - page_->time_running;
  }

  /// For a calibration: anything but 0 makes it stale.
  void age(std::uint32_t steps) { version_ -= steps; }

 private:
  static inline const perf_event_mmap_page no_page{};

  perf_page* page_ = &no_page;
  std::uint64_t (*read_)() = nullptr;
  std::uint64_t offset_ = 0;
  std::uint32_t version_ = 1;
  unsigned unused_bits_ = 0;
};

}  // namespace pmu::detail
