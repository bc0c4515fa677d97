// How a bus reaches registers, which decides what it can reach.
#pragma once

#include <pmu/register/masks.hpp>

namespace pmu {

/// Each bus has a `static constexpr route path`.
struct route {
  bool memory_mapped;
  unsigned level;  ///< For system registers: the exception level that the code runs at.
};

template <unsigned Level>
struct exception_level {};

inline constexpr exception_level<0> el0{};
inline constexpr exception_level<1> el1{};
inline constexpr exception_level<2> el2{};
inline constexpr exception_level<3> el3{};

/// The integer that one access to this register moves. MRS and MSR always move 64 bits.
template <class Layout, bool MemoryMapped>
using access_word = detail::word<MemoryMapped ? Layout::memory.bits : 64>;

}  // namespace pmu
