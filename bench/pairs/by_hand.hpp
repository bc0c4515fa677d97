// What the hand-written twins are made of: access macros like the kernel's, and the PMU's bits.
#pragma once

#include <cstdint>

#define ALWAYS_INLINE [[gnu::always_inline]] inline

#define ISB() asm volatile("isb" ::: "memory")
#define COMPILER_BARRIER() asm volatile("" ::: "memory")
#define READ_ONCE(object) (*static_cast<const volatile decltype(object)*>(&(object)))

// Every register access clobbers "memory", so that no ordinary access moves across it.

// Clang does not choose the zero register by itself, so the writes name it.
#define IS_ZERO(value) (__builtin_constant_p(value) && (value) == 0)

#define READ_SYSREG(name)                                      \
  __extension__({                                              \
    std::uint64_t read_;                                       \
    asm volatile("mrs %0, " #name : "=r"(read_) : : "memory"); \
    read_;                                                     \
  })

#define WRITE_SYSREG(name, value)                                 \
  do {                                                            \
    const auto value_ = static_cast<std::uint64_t>(value);        \
    if (IS_ZERO(value_)) {                                        \
      asm volatile("msr " #name ", xzr" ::: "memory");            \
    } else {                                                      \
      asm volatile("msr " #name ", %0" ::"r"(value_) : "memory"); \
    }                                                             \
  } while (0)

// Device accesses avoid writeback, because it gives a hypervisor no valid syndrome.
#define DEVICE_LOAD(type, width, base, offset)                                                     \
  __extension__({                                                                                  \
    type loaded_;                                                                                  \
    asm volatile("ldr %" width "0, [%1, %2]" : "=r"(loaded_) : "r"(base), "n"(offset) : "memory"); \
    loaded_;                                                                                       \
  })

#define DEVICE_STORE(type, width, base, offset, value)                                            \
  do {                                                                                            \
    const auto value_ = static_cast<type>(value);                                                 \
    if (IS_ZERO(value_)) {                                                                        \
      asm volatile("str " width "zr, [%0, %1]" ::"r"(base), "n"(offset) : "memory");              \
    } else {                                                                                      \
      asm volatile("str %" width "0, [%1, %2]" ::"r"(value_), "r"(base), "n"(offset) : "memory"); \
    }                                                                                             \
  } while (0)

#define LOAD32(base, offset) DEVICE_LOAD(std::uint32_t, "w", base, offset)
#define LOAD64(base, offset) DEVICE_LOAD(std::uint64_t, "x", base, offset)
#define STORE32(base, offset, value) DEVICE_STORE(std::uint32_t, "w", base, offset, value)
#define STORE64(base, offset, value) DEVICE_STORE(std::uint64_t, "x", base, offset, value)

#define BIT(n) (std::uint64_t{1} << (n))

namespace a53 {

constexpr unsigned event_counters = 6;
constexpr std::uint64_t cycle_counter = BIT(31);

constexpr std::uint64_t pmcr_e = BIT(0);
constexpr std::uint64_t pmcr_lc = BIT(6);

constexpr std::uint32_t filter_p = 1u << 31;
constexpr std::uint32_t filter_u = 1u << 30;
constexpr std::uint32_t filter_nsk = 1u << 29;
constexpr std::uint32_t filter_nsu = 1u << 28;
constexpr std::uint32_t filter_nsh = 1u << 27;
constexpr std::uint32_t user = filter_p | filter_u | filter_nsu;
constexpr std::uint32_t non_secure = user | filter_nsk | filter_nsh;
constexpr std::uint32_t everywhere = filter_nsh;

constexpr std::uint32_t event_mask = 0x3FF;
constexpr std::uint32_t l1d_cache_refill = 0x03;
constexpr std::uint32_t l1d_cache = 0x04;
constexpr std::uint32_t inst_retired = 0x08;
constexpr std::uint32_t exc_taken = 0x09;
constexpr std::uint32_t br_mis_pred = 0x10;
constexpr std::uint32_t br_pred = 0x12;

}  // namespace a53

// PMCR_EL0.P and C read as zero, so writing back what was read resets no counter.
#define START_COUNTERS(control, counters)                      \
  do {                                                         \
    ISB();                                                     \
    WRITE_SYSREG(pmcr_el0, READ_SYSREG(pmcr_el0) | (control)); \
    WRITE_SYSREG(pmcntenset_el0, counters);                    \
    ISB();                                                     \
  } while (0)
