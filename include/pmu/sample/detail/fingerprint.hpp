// What tells pmu-samples whether an ELF file is the program that ran, with no help from the linker.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>

namespace pmu::detail {

// The anchors. Their addresses give the load offset, and the distance between them changes with the
// size of the code, since constants usually follow it.
extern "C" {
inline void pmu_detail_code_anchor() {}
inline constexpr char pmu_detail_constant_anchor = 1;
}

/// The code around a sample is an aligned block, which crosses no page, and no region of an MPU.
constexpr unsigned block_bytes(unsigned address_bytes) { return 8 * address_bytes; }

/// Each step can be undone, so pmu-samples can recover one word that was patched.
struct code_sum {
  static constexpr std::uint32_t factor = 0x9E37'79B1;
  static constexpr std::uint32_t inverse = 0x0E8B'2F51;
  static_assert(factor * inverse == 1);

  static constexpr std::uint32_t with(std::uint32_t sum, std::uint32_t word) {
    return fold(fold((sum ^ word) * factor) * factor);
  }
  static constexpr std::uint32_t without(std::uint32_t sum, std::uint32_t word) {
    return (fold(fold(sum) * inverse) * inverse) ^ word;
  }

 private:
  /// It undoes itself. After one round only, a changed top bit could pass for a patch nearby.
  static constexpr std::uint32_t fold(std::uint32_t word) { return word ^ (word >> 16); }
};

inline constexpr std::uintptr_t pan_bit = 1U << 22;  // In PAN, and in CPSR.
inline constexpr std::uintptr_t par_fault_bit = 1;

#if defined(__aarch64__)

/// Asks the MMU. Its answer ignores PAN, which bars loads from the pages of EL0.
PMU_INLINE bool can_load(std::uintptr_t address) {
  std::uintptr_t features = 0;
  std::uintptr_t pan = 0;
  __asm__ volatile("mrs %0, id_aa64mmfr1_el1" : "=r"(features));
  if ((features >> 20 & 0xF) != 0) {
    __asm__ volatile("mrs %0, s3_0_c4_c2_3" : "=r"(pan));
  }
  std::uintptr_t level = 0;
  std::uintptr_t kept = 0;
  std::uintptr_t answer = 0;
  __asm__ volatile("mrs %0, currentel\n\tmrs %1, par_el1" : "=r"(level), "=r"(kept));
  if (level >> 2 == 1) {
    __asm__ volatile("at s1e1r, %0" ::"r"(address));
  } else if (level >> 2 == 2) {
    __asm__ volatile("at s1e2r, %0" ::"r"(address));
  } else {  // AT S1E3R, which an assembler for Armv8-R does not know by name.
    __asm__ volatile("sys #6, c7, c8, #0, %0" ::"r"(address));
  }
  __asm__ volatile("isb\n\tmrs %0, par_el1\n\tmsr par_el1, %1" : "=&r"(answer) : "r"(kept));
  return ((pan & pan_bit) | (answer & par_fault_bit)) == 0;
}

#elif defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'A'

/// Asks the MMU with ATS1CPR, which does not answer for Hyp mode, and ignores PAN.
PMU_INLINE bool can_load(std::uintptr_t address) {
  constexpr std::uint32_t hyp_mode = 0x1A;
  constexpr std::uint32_t par_is_long = 1U << 11;
  std::uint32_t state = 0;
  __asm__ volatile("mrs %0, cpsr" : "=r"(state));
  if ((state & 0x1F) == hyp_mode || (state & pan_bit) != 0) {
    return false;
  }
  std::uint32_t low = 0;
  std::uint32_t high = 0;
  std::uint32_t answer = 0;
  __asm__ volatile("mrc p15, 0, %0, c7, c4, 0" : "=r"(low));
  const bool is_long = (low & par_is_long) != 0;
  if (is_long) {
    __asm__ volatile("mrrc p15, 0, %0, %1, c7" : "=r"(low), "=r"(high));
  }
  __asm__ volatile("mcr p15, 0, %1, c7, c8, 0\n\tisb\n\tmrc p15, 0, %0, c7, c4, 0"
                   : "=r"(answer)
                   : "r"(address));
  if (is_long) {
    __asm__ volatile("mcrr p15, 0, %0, %1, c7" ::"r"(low), "r"(high));
  } else {
    __asm__ volatile("mcr p15, 0, %0, c7, c4, 0" ::"r"(low));
  }
  return (answer & par_fault_bit) == 0;
}

#elif defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'R'

/// An MPU lets nothing run that a handler may not read.
PMU_INLINE bool can_load(std::uintptr_t) { return true; }

#else

PMU_INLINE bool can_load(std::uintptr_t) { return false; }

#endif

/// For a handler. An address far from this program may be a guest's, and here mean a device.
inline std::uint32_t sum_of_code_at(std::uint64_t address) {
  constexpr std::uint64_t reach = 32U << 20;
  constexpr std::uintptr_t bytes = block_bytes(sizeof(void*));
  const auto block = static_cast<std::uintptr_t>(address) & ~(bytes - 1);
  const auto anchor = reinterpret_cast<std::uintptr_t>(&pmu_detail_code_anchor);
  std::uint32_t sum = 0;
  if (address - anchor + reach < 2 * reach && can_load(block)) {
    for (std::uintptr_t at = 0; at != bytes; at += sizeof sum) {
      sum = code_sum::with(sum, *reinterpret_cast<const volatile std::uint32_t*>(block + at));
    }
  }
  return sum;
}

}  // namespace pmu::detail
