// error: This core has no event for cycles, so only its cycle counter can count them.
#include <pmu/cores/cortex_r5.hpp>
#include <pmu/measure.hpp>

using namespace pmu;

void attempt() {
  [[maybe_unused]] constexpr unit cpu{cortex_r5, sysreg(el1)};
#ifdef MISUSE
  plan(cortex_r5, everywhere, metric::ipc, leaving(cycle_counter));
#else
  plan(cortex_r5, everywhere, metric::ipc, leaving(counter<2>));
#endif
}
