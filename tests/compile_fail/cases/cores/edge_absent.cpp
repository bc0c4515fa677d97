// error: Counting changes needs FEAT_PMUv3_EDGE, which the core lacks.
#include <pmu/cores.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_assert(encode(pmuv3.with(feature::th), changes_of(event::inst_retired >= 2_c), el0) != 0);
#else
  static_assert(encode(pmuv3.with(feature::edge), changes_of(event::inst_retired >= 2_c), el0) !=
                0);
#endif
}
