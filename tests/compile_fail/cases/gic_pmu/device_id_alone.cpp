// error: An id is given without the bit that enables its filter, so the hardware would ignore it.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(gic.configure(counter<0>, raw<0x2000, 0, 5>));
#else
  static_cast<void>(gic.configure(counter<0>, raw<0x2000, 0x0200'0000'0000'0000, 5>));
#endif
}
