// The clocks of a Cortex-M under QEMU. An expected count is 3.2 ticks for each instruction, or else
// what TIMER1 has counted meanwhile.
#include "rig.hpp"

pmu::profiler<decltype(pmu::systick), decltype(plan)> profile{pmu::systick, plan};

void systick_handler() {
  on_tick();
  ticks_taken = ticks_taken + 1;
}

int run() {
  start_timer();
  any_clock();
  own_systick();
  foreign_systick();
  changing_hands();
  return check::verdict();
}
