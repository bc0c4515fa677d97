// The instructions that reach the running core's own registers, on each target. Each clobbers
// "memory", so that the compiler moves no load or store across it.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/register/bus_traits.hpp>

namespace pmu::detail {

#ifdef __aarch64__

template <unsigned Level>
using system_traits = system_bus_traits<Level>;

// The generic S<op0>_<op1>_C<n>_C<m>_<op2> name needs no -march flag and no recent assembler.
#define PMU_DETAIL_SYSREG "S%c[op0]_%c[op1]_C%c[crn]_C%c[crm]_%c[op2]"
#define PMU_DETAIL_ENCODING                                                                    \
  [op0] "n"(Layout::system.op0), [op1] "n"(Layout::system.op1), [crn] "n"(Layout::system.crn), \
      [crm] "n"(Layout::system.crm), [op2] "n"(Layout::system.op2)

struct system_instructions {
  template <class Layout>
  PMU_INLINE static std::uint64_t load() {
    std::uint64_t bits;
    __asm__ volatile("mrs %0, " PMU_DETAIL_SYSREG : "=r"(bits) : PMU_DETAIL_ENCODING : "memory");
    return bits;
  }

  template <class Layout>
  PMU_INLINE static void store(std::uint64_t bits) {
    __asm__ volatile("msr " PMU_DETAIL_SYSREG ", %x0" ::"rZ"(bits), PMU_DETAIL_ENCODING : "memory");
  }

  /// A template argument stays an immediate at -O0, and Clang never picks xzr by itself.
  template <class Layout, std::uint64_t Bits>
  PMU_INLINE static void store() {
    if constexpr (Bits == 0) {
      __asm__ volatile("msr " PMU_DETAIL_SYSREG ", xzr" ::PMU_DETAIL_ENCODING : "memory");
    } else {
      __asm__ volatile("msr " PMU_DETAIL_SYSREG ", %x0" ::"r"(Bits), PMU_DETAIL_ENCODING
                       : "memory");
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

#elif defined(__arm__) && __ARM_ARCH >= 7 && __ARM_ARCH_PROFILE != 'M'

template <unsigned Level>
using system_traits = coprocessor_bus_traits<Level>;

#define PMU_DETAIL_WORD " p15, %c[opc1], %0, c%c[crn], c%c[crm], %c[opc2]"
#define PMU_DETAIL_PAIR " p15, %c[opc1], %Q0, %R0, c%c[crm]"
#define PMU_DETAIL_ENCODING                                                 \
  [opc1] "n"(Layout::coprocessor.opc1), [crn] "n"(Layout::coprocessor.crn), \
      [crm] "n"(Layout::coprocessor.crm), [opc2] "n"(Layout::coprocessor.opc2)

struct system_instructions {
  template <class Layout>
  PMU_INLINE static word<Layout::coprocessor.bits> load() {
    word<Layout::coprocessor.bits> bits;
    if constexpr (Layout::coprocessor.bits == 64) {
      __asm__ volatile("mrrc" PMU_DETAIL_PAIR : "=r"(bits) : PMU_DETAIL_ENCODING : "memory");
    } else {
      __asm__ volatile("mrc" PMU_DETAIL_WORD : "=r"(bits) : PMU_DETAIL_ENCODING : "memory");
    }
    return bits;
  }

  template <class Layout>
  PMU_INLINE static void store(word<Layout::coprocessor.bits> bits) {
    if constexpr (Layout::coprocessor.bits == 64) {
      __asm__ volatile("mcrr" PMU_DETAIL_PAIR ::"r"(bits), PMU_DETAIL_ENCODING : "memory");
    } else {
      __asm__ volatile("mcr" PMU_DETAIL_WORD ::"r"(bits), PMU_DETAIL_ENCODING : "memory");
    }
  }

  template <class Layout, std::uint64_t Bits>
  PMU_INLINE static void store() {
    if constexpr (Layout::coprocessor.bits == 64) {
      store<Layout>(Bits);
    } else {
      __asm__ volatile("mcr" PMU_DETAIL_WORD ::"r"(static_cast<std::uint32_t>(Bits)),
                       PMU_DETAIL_ENCODING
                       : "memory");
    }
  }

  PMU_INLINE static void synchronize() { __asm__ volatile("isb" ::: "memory"); }

  /// IRQ and FIQ. In User mode these two do nothing.
  [[nodiscard]] PMU_INLINE static std::uint64_t mask_interrupts() {
    std::uint32_t old;
    __asm__ volatile("mrs %0, cpsr\n\tcpsid if" : "=r"(old)::"memory");
    return old;
  }

  PMU_INLINE static void restore_interrupts(std::uint64_t old) {
    __asm__ volatile("msr cpsr_c, %0" ::"r"(static_cast<std::uint32_t>(old)) : "memory");
  }
};

#undef PMU_DETAIL_ENCODING
#undef PMU_DETAIL_PAIR
#undef PMU_DETAIL_WORD

#else

template <unsigned Level>
using system_traits = system_bus_traits<Level>;

// An attribute rather than a static_assert, so that an editor on the host can still check firmware.
[[gnu::error(
    "System registers exist only on AArch64 and on 32-bit Cortex-A and R: on this machine use a bus from pmu/host.")]]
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

}  // namespace pmu::detail
