// What it means for a register of release 1.0 and one of today to be the same.
#pragma once

#include <cstdint>
#include <string_view>

#include <pmu/register/describe.hpp>

template <class A, class B>
constexpr bool same_place(A, B) {
  using a = typename A::Layout;
  using b = typename B::Layout;
  return std::string_view{a::name} == b::name && a::bits == b::bits && a::element == b::element &&
         (a::memory.bits == 0 ||
          (a::memory.offset == b::memory.offset && a::memory.bits == b::memory.bits)) &&
         (a::system.op0 == 0 || (a::system.op0 == b::system.op0 && a::system.op1 == b::system.op1 &&
                                 a::system.crn == b::system.crn && a::system.crm == b::system.crm &&
                                 a::system.op2 == b::system.op2));
}

/// No two bits agree in all these patterns.
template <class A, class InA, class B, class InB>
constexpr bool same_bits(A a, InA in_a, B b, InB in_b) {
  constexpr std::uint64_t patterns[] = {
      0xFFFF'FFFF'FFFF'FFFF, 0xFFFF'FFFF'0000'0000, 0xFFFF'0000'FFFF'0000, 0xFF00'FF00'FF00'FF00,
      0xF0F0'F0F0'F0F0'F0F0, 0xCCCC'CCCC'CCCC'CCCC, 0xAAAA'AAAA'AAAA'AAAA};
  for (const std::uint64_t pattern : patterns) {
    const auto bits = static_cast<typename pmu::value<A>::word>(pattern);
    if (pmu::value{a, bits}[in_a] != pmu::value{b, bits}[in_b]) {
      return false;
    }
  }
  return true;
}
