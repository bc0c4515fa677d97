// The window that `measure` puts around its work.
#include <pmu/measure/window.hpp>

#include "by_hand.hpp"
#include "cpu.hpp"
#include "pair.hpp"

namespace measured_window {
void library() {
  pmu::count_during(cpu, counter<0> | counter<1>,
                    []() __attribute__((always_inline)) { __asm__ volatile("nop"); });
}
void by_hand() {
  __asm__ volatile(
      "isb; msr pmcntenset_el0, %0; isb; nop; isb; msr pmcntenclr_el0, %0; isb" ::"r"(3UL)
      : "memory");
}
}  // namespace measured_window
PAIR(measured_window, numbers);
