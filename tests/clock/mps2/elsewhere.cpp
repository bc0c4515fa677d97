// A second file that uses the same clock. It is also compiled for each other Cortex-M.
#include "board.hpp"

void visit_elsewhere(region& where) {
  const auto visit = profile.enter(where);
  brief();
}

results measure_elsewhere() { return pmu::measure(pmu::systick, plan, brief); }

#ifdef EVERY_CALL
bool use_the_rest(region& where) {
  pmu::systick.hand_over();
  pmu::systick.handle_interrupt();
  const auto visit = profile.enter_interrupt(where);
#ifdef __thumb2__
  return pmu::measure(pmu::dwt, plan, brief)[pmu::ticks].exact();
#else
  return true;
#endif
}
#endif
