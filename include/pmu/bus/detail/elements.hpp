// An element of a register array, chosen at run time.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/base/status.hpp>
#include <pmu/register/bus_traits.hpp>
#include <pmu/register/number.hpp>

namespace pmu::detail {

// A system register is part of the instruction, so the choice is a switch; no template can write
// one. PMSELR would be shorter, but an interrupt handler may change it, and a read must not write.
// clang-format off
#define PMU_DETAIL_CASE(n) \
  case n: if constexpr ((n) < Count) { PMU_DETAIL_ACCESS(typename Array<n>::Layout); break; } else { return status::no_such_counter; }
#define PMU_DETAIL_CASES(a, b, c, d, e) \
  PMU_DETAIL_CASE(a) PMU_DETAIL_CASE(b) PMU_DETAIL_CASE(c) PMU_DETAIL_CASE(d) PMU_DETAIL_CASE(e)
#define PMU_DETAIL_SWITCH                                                    \
  switch (+index) {                                                          \
    PMU_DETAIL_CASES(0, 1, 2, 3, 4)      PMU_DETAIL_CASES(5, 6, 7, 8, 9)      \
    PMU_DETAIL_CASES(10, 11, 12, 13, 14) PMU_DETAIL_CASES(15, 16, 17, 18, 19) \
    PMU_DETAIL_CASES(20, 21, 22, 23, 24) PMU_DETAIL_CASES(25, 26, 27, 28, 29) \
    PMU_DETAIL_CASE(30)                                                      \
    default: return status::no_such_counter;                                 \
  }
// clang-format on

/// The first `Count` elements of `Array`.
template <template <unsigned> class Array, unsigned Count>
struct elements {
  using first = typename Array<0>::Layout;
  static constexpr std::uint64_t stride = Array<1>::Layout::memory.offset - first::memory.offset;

  template <class Bus, class Integer>
  PMU_INLINE static status load(Bus bus, Integer index, std::uint64_t& bits) {
    if constexpr (Bus::path.memory_mapped) {
      if (!is_below<Count>(index)) {
        return status::no_such_counter;
      }
      bits = bus.template element<stride>(static_cast<unsigned>(index)).template load<first>();
    } else {
      std::uint64_t loaded = 0;
#define PMU_DETAIL_ACCESS(Layout) loaded = bus.template load<Layout>()
      PMU_DETAIL_SWITCH
#undef PMU_DETAIL_ACCESS
      bits = loaded;
    }
    return status::ok;
  }

  template <class Bus, class Integer>
  PMU_INLINE static status store(Bus bus, Integer index, std::uint64_t bits) {
    if constexpr (Bus::path.memory_mapped) {
      if (!is_below<Count>(index)) {
        return status::no_such_counter;
      }
      bus.template element<stride>(static_cast<unsigned>(index))
          .template store<first>(static_cast<access_word<first, true>>(bits));
    } else {
      __asm__("" : "+r"(bits));  // Else a constant is built anew in every case.
#define PMU_DETAIL_ACCESS(Layout) bus.template store<Layout>(bits)
      PMU_DETAIL_SWITCH
#undef PMU_DETAIL_ACCESS
    }
    return status::ok;
  }
};

#undef PMU_DETAIL_SWITCH
#undef PMU_DETAIL_CASES
#undef PMU_DETAIL_CASE

}  // namespace pmu::detail
