// error: This core has no slot events for top-down and no STALL_FRONTEND, so use pmu::metric::ipc
// and any stall events in its own header.
#include <pmu/cores/cortex_a72.hpp>
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(plan(cortex_a72, el0, formula("lost", 1_c - metric::retiring)));
#else
  static_cast<void>(plan(cortex_a72, el0, formula("lost", 3_c - metric::ipc)));
#endif
}
