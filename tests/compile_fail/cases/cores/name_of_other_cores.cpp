// error: The event is specific to another core, and its number means something else or nothing
// here.
#include <pmu/cores.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_assert(encode(cortex_a53, event::stall_backend_ilock, el0) != 0);
#else
  static_assert(encode(neoverse_v3, event::stall_backend_ilock, el0) != 0);
#endif
}
