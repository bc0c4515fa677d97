// One load or store of exactly a register's width.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>

namespace pmu::detail {

#ifdef __aarch64__

// A volatile access may get write-back addressing, whose fault a hypervisor cannot emulate. So the
// instruction is spelled out, with the offset as its immediate where that can hold it.
template <class Word, std::uint64_t Offset>
struct memory_instructions {
  static constexpr bool encodable = Offset % sizeof(Word) == 0 && Offset / sizeof(Word) < 4096;
  static constexpr std::uint64_t near = encodable ? Offset : 0;
  static constexpr std::uint64_t far = Offset - near;

#define PMU_DETAIL_BY_WIDTH(ACCESS)         \
  if constexpr (sizeof(Word) == 1) {        \
    ACCESS("b", "w");                       \
  } else if constexpr (sizeof(Word) == 2) { \
    ACCESS("h", "w");                       \
  } else if constexpr (sizeof(Word) == 4) { \
    ACCESS("", "w");                        \
  } else {                                  \
    ACCESS("", "x");                        \
  }
#define PMU_DETAIL_LOAD(size, bank)                   \
  __asm__ volatile("ldr" size " %" bank "0, [%1, %2]" \
                   : "=r"(bits)                       \
                   : "r"(base + far), "n"(near)       \
                   : "memory")
#define PMU_DETAIL_STORE(size, bank)                                                           \
  __asm__ volatile("str" size " %" bank "0, [%1, %2]" ::"rZ"(bits), "r"(base + far), "n"(near) \
                   : "memory")
#define PMU_DETAIL_STORE_ZERO(size, bank) \
  __asm__ volatile("str" size " " bank "zr, [%0, %1]" ::"r"(base + far), "n"(near) : "memory")

  PMU_INLINE static Word load(std::uintptr_t base) {
    Word bits;
    PMU_DETAIL_BY_WIDTH(PMU_DETAIL_LOAD)
    return bits;
  }

  PMU_INLINE static void store(std::uintptr_t base, Word bits) {
    PMU_DETAIL_BY_WIDTH(PMU_DETAIL_STORE);
  }

  PMU_INLINE static void store_zero(std::uintptr_t base) {
    PMU_DETAIL_BY_WIDTH(PMU_DETAIL_STORE_ZERO)
  }

#undef PMU_DETAIL_STORE_ZERO
#undef PMU_DETAIL_STORE
#undef PMU_DETAIL_LOAD
#undef PMU_DETAIL_BY_WIDTH
};

#else

template <class Word, std::uint64_t Offset>
struct memory_instructions {
  PMU_INLINE static volatile Word* at(std::uintptr_t base) {
    return reinterpret_cast<volatile Word*>(base + static_cast<std::uintptr_t>(Offset));
  }

  PMU_INLINE static Word load(std::uintptr_t base) { return *at(base); }
  PMU_INLINE static void store(std::uintptr_t base, Word bits) { *at(base) = bits; }
  PMU_INLINE static void store_zero(std::uintptr_t base) { *at(base) = 0; }
};

#endif

/// Completes earlier accesses, and makes later instructions see their effect.
PMU_INLINE void memory_barrier() {
#if defined(__aarch64__) || (defined(__arm__) && (__ARM_ARCH >= 7 || __ARM_ARCH_PROFILE == 'M'))
  __asm__ volatile("dsb sy\n\tisb" ::: "memory");
#else
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
#endif
}

}  // namespace pmu::detail
