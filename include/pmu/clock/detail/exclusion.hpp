// What keeps other code out of a profile that counts on a clock: a clock has no bus to ask.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/bus/sysreg.hpp>
#include <pmu/cpu/regs.hpp>

namespace pmu::detail {

#if __STDC_HOSTED__ && (defined(__unix__) || defined(__APPLE__))

/// Under an operating system a thread has no interrupts, and stands for a core.
struct exclusion {
  static constexpr bool is_known = true;
  static constexpr bool has_cores = false;

  PMU_INLINE static std::uintptr_t mask_interrupts() { return 0; }
  PMU_INLINE static void restore_interrupts(std::uintptr_t) {}
  PMU_INLINE static std::uintptr_t caller() { return reinterpret_cast<std::uintptr_t>(&thread); }

 private:
  static inline thread_local char thread;
};

#elif defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'

struct exclusion {
  static constexpr bool is_known = true;
  static constexpr bool has_cores = false;

  PMU_INLINE static std::uintptr_t mask_interrupts() {
    std::uintptr_t old;
    __asm__ volatile("mrs %0, primask\n\tcpsid i" : "=r"(old)::"memory");
    return old;
  }
  PMU_INLINE static void restore_interrupts(std::uintptr_t old) {
    __asm__ volatile("msr primask, %0" ::"r"(old) : "memory");
  }
  PMU_INLINE static std::uintptr_t caller() { return 0; }
};

#elif defined(__aarch64__) || (defined(__arm__) && __ARM_ARCH >= 7)

struct exclusion {
  static constexpr bool is_known = true;
  static constexpr bool has_cores = true;

  PMU_INLINE static std::uintptr_t mask_interrupts() {
    return static_cast<std::uintptr_t>(system_instructions::mask_interrupts());
  }
  PMU_INLINE static void restore_interrupts(std::uintptr_t old) {
    system_instructions::restore_interrupts(old);
  }
  PMU_INLINE static std::uintptr_t caller() {
    return system_instructions::load<regs::mpidr_el1_t::Layout>();
  }
};

#else

struct exclusion {
  static constexpr bool is_known = false;
  static constexpr bool has_cores = false;

  PMU_INLINE static std::uintptr_t caller() { return 0; }
};

#endif

}  // namespace pmu::detail
