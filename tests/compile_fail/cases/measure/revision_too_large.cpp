// error: A revision is two constants from 0 to 15, as in pmu::revision(0_c, 3_c) for r0p3.
#include <pmu/cores/neoverse_n2.hpp>
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(plan(neoverse_n2, el0, event::stall_slot, revision(0_c, 16_c)));
#else
  static_cast<void>(plan(neoverse_n2, el0, event::stall_slot, revision(0_c, 15_c)));
#endif
}
