// error: The plan states two different revisions.
#include <pmu/cores/neoverse_n2.hpp>
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(
      plan(neoverse_n2, el0, event::stall_slot, revision(0_c, 2_c), revision(0_c, 3_c)));
#else
  static_cast<void>(plan(neoverse_n2, el0, event::stall_slot, revision(0_c, 3_c)));
#endif
}
