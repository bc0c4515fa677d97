// The running core's system registers, through MRS and MSR.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/register/detail/checked_bus.hpp>

namespace pmu {
namespace detail {

#ifdef __aarch64__

// The generic S<op0>_<op1>_C<n>_C<m>_<op2> name needs no -march flag and no recent assembler.
#define PMU_DETAIL_SYSREG "S%c[op0]_%c[op1]_C%c[crn]_C%c[crm]_%c[op2]"
#define PMU_DETAIL_ENCODING                                                                    \
  [op0] "n"(Layout::system.op0), [op1] "n"(Layout::system.op1), [crn] "n"(Layout::system.crn), \
      [crm] "n"(Layout::system.crm), [op2] "n"(Layout::system.op2)

struct system_instructions {
  template <class Layout>
  PMU_INLINE static std::uint64_t load() {
    std::uint64_t bits;
    __asm__ volatile("mrs %0, " PMU_DETAIL_SYSREG : "=r"(bits) : PMU_DETAIL_ENCODING);
    return bits;
  }

  template <class Layout>
  PMU_INLINE static void store(std::uint64_t bits) {
    __asm__ volatile("msr " PMU_DETAIL_SYSREG ", %x0" ::"rZ"(bits), PMU_DETAIL_ENCODING);
  }

  /// A template argument stays an immediate at -O0, and Clang never picks xzr by itself.
  template <class Layout, std::uint64_t Bits>
  PMU_INLINE static void store() {
    if constexpr (Bits == 0) {
      __asm__ volatile("msr " PMU_DETAIL_SYSREG ", xzr" ::PMU_DETAIL_ENCODING);
    } else {
      __asm__ volatile("msr " PMU_DETAIL_SYSREG ", %x0" ::"r"(Bits), PMU_DETAIL_ENCODING);
    }
  }

  PMU_INLINE static void synchronize() { __asm__ volatile("isb" ::: "memory"); }

  /// IRQ and FIQ. These two need EL1.
  [[nodiscard]] PMU_INLINE static std::uint64_t mask_interrupts() {
    std::uint64_t old;
    __asm__ volatile("mrs %0, daif\n\tmsr daifset, #3" : "=r"(old)::"memory");
    return old;
  }

  PMU_INLINE static void restore_interrupts(std::uint64_t old) {
    __asm__ volatile("msr daif, %0" ::"r"(old) : "memory");
  }
};

#undef PMU_DETAIL_ENCODING
#undef PMU_DETAIL_SYSREG

#else

// An attribute rather than a static_assert, so that an editor on the host can still check firmware.
[[gnu::error("System registers exist only on AArch64: on this machine use a bus from pmu/host.")]]
std::uint64_t system_register_access();

struct system_instructions {
  template <class Layout>
  PMU_INLINE static std::uint64_t load() {
    return system_register_access();
  }

  template <class Layout, std::uint64_t Bits = 0>
  PMU_INLINE static void store(std::uint64_t = Bits) {
    system_register_access();
  }

  PMU_INLINE static void synchronize() { system_register_access(); }
  PMU_INLINE static std::uint64_t mask_interrupts() { return system_register_access(); }
  PMU_INLINE static void restore_interrupts(std::uint64_t) { system_register_access(); }
};

#endif

}  // namespace detail

template <unsigned Level>
struct sysreg_bus : detail::system_instructions {
  static constexpr route path{false, Level};
};

template <unsigned Level>
inline constexpr bool detail::is_own_bus<sysreg_bus<Level>> = true;

/// `Level` is the level that the calling code runs at.
template <unsigned Level>
PMU_INLINE_TAGS constexpr sysreg_bus<Level> sysreg(exception_level<Level>) {
  return {};
}

}  // namespace pmu
