// What the hand-written twins are made of: the usual kernel macros, with no handicap.
#pragma once

#include <cstdint>

#define MSR(name, value) __asm__ volatile("msr " #name ", %x0" ::"rZ"(value))
#define MSR_ZERO(name) __asm__ volatile("msr " #name ", xzr")
#define MRS(name, variable) __asm__ volatile("mrs %0, " #name : "=r"(variable))
#define ISB() __asm__ volatile("isb" ::: "memory")

#define STR32(base, offset, value) \
  __asm__ volatile("str %w0, [%1, %2]" ::"rZ"(value), "r"(base), "n"(offset) : "memory")
#define STR64(base, offset, value) \
  __asm__ volatile("str %x0, [%1, %2]" ::"rZ"(value), "r"(base), "n"(offset) : "memory")
#define LDR32(base, offset, variable) \
  __asm__ volatile("ldr %w0, [%1, %2]" : "=r"(variable) : "r"(base), "n"(offset) : "memory")
