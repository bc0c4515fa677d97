// error: Counting for all threads needs FEAT_MTPMU, which the core lacks.
#include <pmu/cores.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_assert(encode(pmuv3, all_threads(event::inst_retired), el0) != 0);
#else
  static_assert(encode(pmuv3.with(feature::mtpmu), all_threads(event::inst_retired), el0) != 0);
#endif
}
