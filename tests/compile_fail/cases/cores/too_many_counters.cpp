// error: A PMU has at most 31 event counters.
#include <pmu/cores.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  pmuv3.with_counters(32_c);
#else
  pmuv3.with_counters(31_c);
#endif
}
