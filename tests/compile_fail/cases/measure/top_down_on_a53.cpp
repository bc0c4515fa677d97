// error: This core has no slot events for top-down, so use pmu::metric::frontend_stall_share,
// interlock_stall_share, load_stall_share and store_stall_share.
#include <pmu/cores/cortex_a53.hpp>
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_cast<void>(plan(cortex_a53, el0, metric::frontend_bound, metric::retiring));
#else
  static_cast<void>(plan(cortex_a53, el0, metric::frontend_stall_share,
                         metric::interlock_stall_share, metric::load_stall_share,
                         metric::store_stall_share));
#endif
}
