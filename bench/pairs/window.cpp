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
  constexpr std::uint64_t counters = BIT(0) | BIT(1);
  ISB();
  WRITE_SYSREG(pmcntenset_el0, counters);
  ISB();
  asm volatile("nop");
  ISB();
  WRITE_SYSREG(pmcntenclr_el0, counters);
  ISB();
}
}  // namespace measured_window
PAIR(measured_window, numbers);
