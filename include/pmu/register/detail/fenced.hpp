#pragma once

#include <pmu/base/detail/compiler.hpp>

namespace pmu::detail {

/// The compiler moves no load or store into or out of its lifetime. It takes no instruction.
struct fenced {
  PMU_INLINE fenced() { __asm__ volatile("" ::: "memory"); }
  PMU_INLINE ~fenced() { __asm__ volatile("" ::: "memory"); }
  fenced(const fenced&) = delete;
  fenced& operator=(const fenced&) = delete;
};

}  // namespace pmu::detail
