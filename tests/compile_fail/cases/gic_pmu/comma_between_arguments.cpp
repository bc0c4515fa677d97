// error: Join counters with |, not with a comma.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;

inline constexpr unit gic{pmu::mmio(pmu::constant<0x10000>)};

void attempt() {
#ifdef MISUSE
  gic.start(counter<0>, counter<1>);
#else
  gic.start(counter<0> | counter<1>);
#endif
}
