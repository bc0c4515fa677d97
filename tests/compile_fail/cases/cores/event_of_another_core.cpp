// error: The event is specific to another core, and its number means something else or nothing
// here.
#include <pmu/cores.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_assert(encode(cortex_a55, event::ext_mem_req, el0) != 0);
#else
  static_assert(encode(cortex_a53, event::ext_mem_req, el0) != 0);
#endif
}
