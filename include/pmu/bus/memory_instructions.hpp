// One load or store of exactly a register's width, across which the compiler moves no other. These
// are macros because at -O0 each function, though inlined, passes its arguments through the stack.
//
// A volatile access would order only other volatile accesses. It may also get write-back
// addressing, whose fault a hypervisor cannot emulate. So on Arm the instruction is spelled out.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/register/detail/fenced.hpp>

namespace pmu::detail {

/// An instruction's immediate holds the offsets below this, for an access of `size` bytes.
constexpr std::uintptr_t immediate_limit(std::uintptr_t size) {
#if defined(__thumb2__)
  return size == 8 ? 1024 : 4096;
#elif defined(__thumb__)
  return size == 8 ? 128 : 32 * size;
#elif defined(__arm__)
  return size == 2 || size == 8 ? 256 : 4096;
#else
  return 4096 * size;
#endif
}

/// Where a register lies from a base. An instruction's immediate can hold `near`, and
/// neighbours share `far`.
template <class Word, std::uint64_t Offset>
struct memory_operand {
  using word = Word;
  static constexpr unsigned size = sizeof(Word);
  static constexpr auto offset = static_cast<std::uintptr_t>(Offset);
  static constexpr std::uintptr_t near =
      offset % sizeof(Word) == 0 ? offset % immediate_limit(sizeof(Word)) : 0;
  static constexpr std::uintptr_t far = offset - near;
};

// clang-format off
#ifdef __aarch64__

#define PMU_DETAIL_BY_WIDTH(ACCESS, at, ...)                                                   \
  if constexpr (at::size == 1) { ACCESS("b", "w", at, __VA_ARGS__); }                          \
  else if constexpr (at::size == 2) { ACCESS("h", "w", at, __VA_ARGS__); }                     \
  else if constexpr (at::size == 4) { ACCESS("", "w", at, __VA_ARGS__); }                      \
  else { ACCESS("", "x", at, __VA_ARGS__); }
#define PMU_DETAIL_LDR(size, bank, at, base) \
  __asm__ volatile("ldr" size " %" bank "0, [%1, %2]" : "=r"(loaded) : "r"((base) + at::far), "n"(at::near) : "memory")
#define PMU_DETAIL_STR(size, bank, at, base, bits) \
  __asm__ volatile("str" size " %" bank "0, [%1, %2]" ::"rZ"(bits), "r"((base) + at::far), "n"(at::near) : "memory")
#define PMU_DETAIL_STR_ZERO(size, bank, at, base) \
  __asm__ volatile("str" size " " bank "zr, [%0, %1]" ::"r"((base) + at::far), "n"(at::near) : "memory")

#define PMU_DETAIL_RETURN_LOAD(at, base) typename at::word loaded; PMU_DETAIL_BY_WIDTH(PMU_DETAIL_LDR, at, base) return loaded;
#define PMU_DETAIL_STORE(at, base, bits) PMU_DETAIL_BY_WIDTH(PMU_DETAIL_STR, at, base, bits)
#define PMU_DETAIL_STORE_ZERO(at, base) PMU_DETAIL_BY_WIDTH(PMU_DETAIL_STR_ZERO, at, base)

#elif defined(__arm__)

#ifdef __ARM_BIG_ENDIAN
#define PMU_DETAIL_FIRST "%R0"
#define PMU_DETAIL_SECOND "%Q0"
#else
#define PMU_DETAIL_FIRST "%Q0"
#define PMU_DETAIL_SECOND "%R0"
#endif

#if __ARM_ARCH >= 6 && (defined(__thumb2__) || !defined(__thumb__))
#define PMU_DETAIL_TWO_WORDS(op) op "d " PMU_DETAIL_FIRST ", " PMU_DETAIL_SECOND ", [%1, %2]"
#else
#define PMU_DETAIL_TWO_WORDS(op) op " " PMU_DETAIL_FIRST ", [%1, %2]\n\t" op " " PMU_DETAIL_SECOND ", [%1, %2 + 4]"
#endif

// In Thumb code "l" asks for r0 to r7, which the 16-bit encodings need.
#define PMU_DETAIL_BY_WIDTH(ACCESS, op, at, ...)                                                    \
  if constexpr (at::size == 1) { ACCESS(op "b %0, [%1, %2]", "=l", at, __VA_ARGS__); }              \
  else if constexpr (at::size == 2) { ACCESS(op "h %0, [%1, %2]", "=l", at, __VA_ARGS__); }         \
  else if constexpr (at::size == 4) { ACCESS(op " %0, [%1, %2]", "=l", at, __VA_ARGS__); }          \
  else { ACCESS(PMU_DETAIL_TWO_WORDS(op), "=&l", at, __VA_ARGS__); }
#define PMU_DETAIL_LDR(text, result, at, base) \
  __asm__ volatile("" text : result(loaded) : "l"((base) + at::far), "n"(at::near) : "memory")
#define PMU_DETAIL_STR(text, result, at, base, bits) \
  __asm__ volatile("" text ::"l"(bits), "l"((base) + at::far), "n"(at::near) : "memory")

#define PMU_DETAIL_RETURN_LOAD(at, base) typename at::word loaded; PMU_DETAIL_BY_WIDTH(PMU_DETAIL_LDR, "ldr", at, base) return loaded;
#define PMU_DETAIL_STORE(at, base, bits) PMU_DETAIL_BY_WIDTH(PMU_DETAIL_STR, "str", at, base, bits)
#define PMU_DETAIL_STORE_ZERO(at, base) PMU_DETAIL_STORE(at, base, typename at::word{0})

#else

#define PMU_DETAIL_REGISTER(at, base) (*reinterpret_cast<volatile typename at::word*>((base) + at::offset))
#define PMU_DETAIL_RETURN_LOAD(at, base) detail::fenced fence; return PMU_DETAIL_REGISTER(at, base);
#define PMU_DETAIL_STORE(at, base, bits) detail::fenced fence; PMU_DETAIL_REGISTER(at, base) = (bits);
#define PMU_DETAIL_STORE_ZERO(at, base) PMU_DETAIL_STORE(at, base, 0)

#endif

#ifdef __clang__  // It never picks the zero register by itself.
#define PMU_DETAIL_STORE_CONSTANT(at, base, Bits)           \
  if constexpr ((Bits) == 0) { PMU_DETAIL_STORE_ZERO(at, base) } \
  else { PMU_DETAIL_STORE(at, base, static_cast<typename at::word>(Bits)) }
#else
#define PMU_DETAIL_STORE_CONSTANT(at, base, Bits) PMU_DETAIL_STORE(at, base, static_cast<typename at::word>(Bits))
#endif
// clang-format on

/// Completes earlier accesses, and makes later instructions see their effect.
PMU_INLINE void memory_barrier() {
#if defined(__aarch64__) || (defined(__arm__) && (__ARM_ARCH >= 7 || __ARM_ARCH_PROFILE == 'M'))
  __asm__ volatile("dsb sy\n\tisb" ::: "memory");
#else
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
#endif
}

}  // namespace pmu::detail
