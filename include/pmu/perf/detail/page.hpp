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

/// False if the kernel grants no register now. The count holds only without `changes_since`.
/// `cap_user_rdpmc` alone is not enough: with kernel.perf_user_access at 0 it is set, and `index`
/// is 0.
PMU_INLINE bool read_page(perf_page& page, std::uint32_t& version, std::uint64_t& count) {
  version = page.lock;
  const unsigned slot = page.index - 1;
  if (PMU_UNLIKELY(slot > cycle_slot || page.cap_user_rdpmc == 0)) {
    return false;
  }
  const std::uint64_t raw = register_readers[slot]();
  const unsigned unused_bits = 64U - page.pmc_width;
  count = static_cast<std::uint64_t>(page.offset) +
          static_cast<std::uint64_t>(static_cast<std::int64_t>(raw << unused_bits) >> unused_bits);
  return true;
}

/// Not 0 if the kernel has moved or reloaded the counter since `read_page`.
PMU_INLINE std::uint32_t changes_since(perf_page& page, std::uint32_t version) {
  return page.lock ^ version;
}

}  // namespace pmu::detail
