// Assertions for bare-metal tests.
#pragma once

#include <cstdint>

#include "virt/virt.hpp"

namespace check {

inline unsigned made = 0;
inline unsigned failed = 0;

inline bool equal(std::uint64_t actual, std::uint64_t expected, const char* file = __builtin_FILE(),
                  unsigned line = __builtin_LINE()) {
  ++made;
  if (actual != expected) {
    ++failed;
    virt::print(file, ":", line, ": got ", virt::hex{actual}, ", expected ", virt::hex{expected},
                "\n");
  }
  return actual == expected;
}

inline bool that(bool holds, const char* file = __builtin_FILE(),
                 unsigned line = __builtin_LINE()) {
  return equal(holds, true, file, line);
}

/// What `virt::main` returns.
inline int verdict() {
  virt::print(made, " checks, ", failed, " failed\n");
  return made == 0 || failed != 0 ? 1 : 0;
}

}  // namespace check

#define NOPS(count) __asm__ volatile(".rept " #count "; nop; .endr")
