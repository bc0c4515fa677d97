// error: V, FS and FSPAN report on the event, and cannot be written.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(gic.configure(counter<0>, raw<0x6000'2000, 0, 0>));
#else
  static_cast<void>(gic.configure(counter<0>, raw<0x2000, 0, 0>));
#endif
}
