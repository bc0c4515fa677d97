// A second file that uses the same clock.
#include "board.hpp"

void visit_elsewhere(region& where) {
  const auto visit = profile.enter(where);
  brief();
}

results measure_elsewhere() { return pmu::measure(pmu::systick, plan, brief); }
