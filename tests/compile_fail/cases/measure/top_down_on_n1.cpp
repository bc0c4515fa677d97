// error: This core has no slot events for top-down, so use pmu::metric::frontend_stalled_cycles and
// backend_stalled_cycles, the shares of STALL_FRONTEND and STALL_BACKEND.
#include <pmu/cores/neoverse_n1.hpp>
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(plan(neoverse_n1, el0, only_in(el1, metric::backend_bound)));
#else
  static_cast<void>(
      plan(neoverse_n1, el0, metric::frontend_stalled_cycles, metric::backend_stalled_cycles));
#endif
}
