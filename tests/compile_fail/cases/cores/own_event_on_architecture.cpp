// error: The event is specific to another core, and its number means something else or nothing
// here.
#include <pmu/cores.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_assert(encode(pmuv3, event::ext_mem_req, el0) != 0);
#else
  static_assert(encode(pmuv3, event::br_retired, el0) != 0);
#endif
}
