// error: A threshold needs FEAT_PMUv3_TH, which the core lacks.
#include <pmu/cores.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_assert(encode(pmuv3, cycles_where(event::inst_retired >= 2_c), el0) != 0);
#else
  static_assert(encode(pmuv3.with(feature::th), cycles_where(event::inst_retired >= 2_c), el0) !=
                0);
#endif
}
