// error: Events 0x40 to 0xBF are common only with FEAT_PMUv3p8, so name the core or use
// pmu::raw_event.
#include <pmu/cores.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_assert(encode(pmuv3, event::exc_irq, el0) != 0);
#else
  static_assert(encode(pmuv3.with(feature::p8), event::exc_irq, el0) != 0);
#endif
}
