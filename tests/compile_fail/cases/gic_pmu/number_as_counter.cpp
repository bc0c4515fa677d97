// error: Name counters as gic_pmu::counter<n> or gic_pmu::counter_at(i).
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  gic.enable(1);
#else
  gic.enable(counter<1>);
#endif
}
