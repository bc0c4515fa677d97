// error: PMEVTYPE above 3 is reserved.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(gic.configure(counter<0>, raw<0x4000, 0, 0>));
#else
  static_cast<void>(gic.configure(counter<0>, raw<0x3000, 0, 0>));
#endif
}
