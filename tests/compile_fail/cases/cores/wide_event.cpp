// error: An event number of more than 10 bits needs FEAT_PMUv3p1, which the core lacks.
#include <pmu/cores.hpp>

using namespace pmu;

void attempt() {
#ifdef MISUSE
  static_assert(encode(pmuv3, raw_event(0x4004_c), el0) != 0);
#else
  static_assert(encode(pmuv3.with(feature::p1), raw_event(0x4004_c), el0) != 0);
#endif
}
