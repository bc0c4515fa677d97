// error: The GICv5 PMU has at most 64 counters, numbered from 0.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(gic.configure(counter<64>, its_event<1>));
#else
  static_cast<void>(gic.configure(counter<63>, its_event<1>));
#endif
}
