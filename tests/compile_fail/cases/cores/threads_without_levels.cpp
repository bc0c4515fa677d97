// error: FEAT_MTPMU needs EL2 or EL3.
#include <pmu/cores.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  pmuv3.without(feature::el2, feature::el3).with(feature::mtpmu);
#else
  pmuv3.without(feature::el2).with(feature::mtpmu);
#endif
}
