// The tables of stage 1 translation, with a 4 KB granule.
#pragma once

#include <cstddef>
#include <cstdint>

#include <pmu/aarch64/detail/generated/level0.hpp>
#include <pmu/aarch64/detail/generated/level1.hpp>
#include <pmu/aarch64/detail/generated/level2.hpp>
#include <pmu/aarch64/detail/generated/level3.hpp>

namespace pmu::aarch64 {

namespace regs {
namespace level0 = detail::generated::regs::level0;
namespace level1 = detail::generated::regs::level1;
namespace level2 = detail::generated::regs::level2;
namespace level3 = detail::generated::regs::level3;
}  // namespace regs

using detail::generated::level0_t;
using detail::generated::level1_t;
using detail::generated::level2_t;
using detail::generated::level3_t;

/// `Entry` is one of the four above. The entries that are not given are invalid.
template <class Entry>
struct alignas(4096) translation_table {
  Entry entries[4096 / sizeof(Entry)];

  PMU_INLINE constexpr Entry& operator[](std::size_t index) { return entries[index]; }
  PMU_INLINE constexpr const Entry& operator[](std::size_t index) const { return entries[index]; }
};

}  // namespace pmu::aarch64

template <class Entry>
struct pmu::detail::bytes_of<pmu::aarch64::translation_table<Entry>> {
  static constexpr std::uint64_t count = sizeof(aarch64::translation_table<Entry>);

  PMU_INLINE static constexpr auto at(const volatile aarch64::translation_table<Entry>* table,
                                      std::uint64_t byte) {
    return bytes_of<Entry>::at(&table->entries[byte / sizeof(Entry)], byte % sizeof(Entry));
  }
};
