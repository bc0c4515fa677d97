// Reading a counter without a system call, by the protocol of the page that perf maps for it.
#pragma once

#include <linux/perf_event.h>

#include <cstdint>

#include <pmu/bus/sysreg.hpp>
#include <pmu/cpu/detail/slots.hpp>

namespace pmu::detail {

#ifdef __aarch64__
inline constexpr bool can_read_directly = true;

/// Code that reads a counter into x17. Unlike a `switch`, a table takes as many instructions for
/// one register as for another. It is in assembly so that its callers need save no other registers.
[[gnu::noinline]] inline const void* reader_of(std::uint64_t slot) {
  const void* table;
  __asm__(
      "adr %0, 1f; b 2f; .balign 16; 1:\n"
      ".irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,"
      "16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n"
#ifdef __ARM_FEATURE_BTI_DEFAULT
      "  bti c\n"
#endif
      "  .if \\n == %c1; mrs x17, pmccntr_el0; .else; mrs x17, pmevcntr\\n\\()_el0; .endif\n"
      "  ret; .balign 16\n"
      ".endr; 2:"
      : "=r"(table)
      : "i"(cycle_slot));
  return static_cast<const char*>(table) + (slot * 16);
}

/// Adds the counter's low 32 bits, with their sign. The kernel grants EL0 a register only while the
/// page names it.
PMU_INLINE std::uint64_t add_counter(std::uint64_t sum, const void* reader) {
  __asm__ volatile("blr %1; add %0, %0, w17, sxtw" : "+r"(sum) : "r"(reader) : "x17", "x30");
  return sum;
}

PMU_INLINE void synchronize_direct_reads() { sysreg_bus<0>::synchronize(); }
#else  // A 32-bit program always asks the kernel.
inline constexpr bool can_read_directly = false;
inline const void* reader_of(std::uint64_t) { return nullptr; }
inline std::uint64_t add_counter(std::uint64_t, const void*) { return 0; }
inline void synchronize_direct_reads() {}
#endif

using perf_page = const volatile perf_event_mmap_page;

/// What a page said when it was last looked at. That holds until the kernel moves or reloads the
/// counter, which `changes` then shows. A new one is stale.
class page_copy {
 public:
  /// False if the kernel grants no register now. `less` is taken off all counts.
  /// `cap_user_rdpmc` alone is not enough: with kernel.perf_user_access at 0 it is set, and `index`
  /// is 0. Linux gives a width other than 32 only to those who ask for it.
  PMU_INLINE bool load(perf_page& page, std::uint64_t less = 0) {
    page_ = &page;
    version_ = page.lock;
    const unsigned slot = page.index - 1;
    if (PMU_UNLIKELY(slot > cycle_slot || page.cap_user_rdpmc == 0 || page.pmc_width != 32)) {
      return false;
    }
    reader_ = reader_of(slot);
    offset_ = static_cast<std::uint64_t>(page.offset) - less;
    return true;
  }

  /// It holds only if there are no `changes` afterwards.
  [[nodiscard]] PMU_INLINE std::uint64_t count() const { return add_counter(offset_, reader_); }

  /// The test before a `count`, and the one after it. They differ only in a calibration.
  [[nodiscard]] PMU_INLINE bool is_readable() const {
    return page_->lock == static_cast<std::uint32_t>(version_);
  }
  [[nodiscard]] PMU_INLINE std::uint64_t changes() const { return version_ - page_->lock; }
  [[nodiscard]] PMU_INLINE bool is_stale() const { return changes() != 0; }
  [[nodiscard]] std::uint64_t missed_time() const {
    return page_->time_enabled - page_->time_running;
  }

  /// For a calibration, which makes one test or the other fail.
  enum age_name : std::uint64_t { fresh = 0, unreadable = 1, stale = std::uint64_t{1} << 32 };
  void age(age_name to) { version_ ^= to; }

 private:
  static inline const perf_event_mmap_page no_page{};

  perf_page* page_ = &no_page;
  std::uint64_t version_ = ~std::uint64_t{0};  // No `age` makes it that of `no_page`.
  const void* reader_ = nullptr;
  std::uint64_t offset_ = 0;
};

}  // namespace pmu::detail
