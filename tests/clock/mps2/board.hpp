// What the tests know of the board, without the library.
#pragma once

#include <cstdint>

#include <pmu/clock.hpp>
#include <pmu/profiler.hpp>

#include "check.hpp"
#include "mps2/mps2.h"

inline volatile std::uint32_t& word_at(std::uintptr_t address) {
  return *reinterpret_cast<volatile std::uint32_t*>(address);
}

namespace systick {

inline volatile std::uint32_t& ctrl() { return word_at(0xE000'E010); }
inline volatile std::uint32_t& load() { return word_at(0xE000'E014); }
inline volatile std::uint32_t& val() { return word_at(0xE000'E018); }

constexpr std::uint32_t enable = 1;
constexpr std::uint32_t tickint = 2;
constexpr std::uint32_t core_clock = 4;
constexpr std::uint32_t countflag = 1U << 16;

inline void set_up(std::uint32_t period, std::uint32_t control) {
  ctrl() = core_clock;
  load() = period - 1;
  val() = 0;
  ctrl() = control;
}

}  // namespace systick

/// TIMER1 counts down at SysTick's rate.
inline void start_timer() {
  word_at(0x4000'1008) = ~0U;
  word_at(0x4000'1000) = 1;
}
[[gnu::always_inline]] inline std::uint32_t timer() { return ~word_at(0x4000'1004); }

inline void mask() { __asm__ volatile("cpsid i" ::: "memory"); }
inline void unmask() { __asm__ volatile("cpsie i\n\tisb" ::: "memory"); }

/// Takes `instructions`, and so 3.2 times as many `ticks`.
template <unsigned Rounds, unsigned Shift = 0>
struct work {
  static constexpr std::uint64_t instructions = (std::uint64_t{Rounds} << (Shift + 1)) + 2;
  static constexpr std::uint64_t ticks = ((instructions * 32) + 5) / 10;

  [[gnu::always_inline]] void operator()() const {
    __asm__ volatile(".syntax unified\n\tmovs r3, %0\n\tlsls r3, r3, %1\n1:\tsubs r3, #1\n\tbne 1b"
                     :
                     : "i"(Rounds), "i"(Shift)
                     : "r3", "cc");
  }
};

inline void spin(unsigned rounds) {
  __asm__ volatile(".syntax unified\n1:\tsubs %0, #1\n\tbpl 1b" : "+l"(rounds)::"cc", "memory");
}

constexpr work<49> brief;          // 100 instructions.
constexpr work<173, 8> medium;     // 283,450 ticks.
constexpr work<200, 13> too_long;  // Twice this is beyond SysTick's 24 bits.

constexpr auto plan = pmu::plan(pmu::ticks);
using results = decltype(plan)::results;
using region = pmu::region<decltype(plan)>;

extern pmu::profiler<decltype(pmu::systick), decltype(plan)> profile;

// In elsewhere.cpp.
void visit_elsewhere(region& where);
results measure_elsewhere();
