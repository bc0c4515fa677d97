// error: An interrupt filter's TYPE must be LPI or SPI.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(gic.configure(counter<0>, raw<0, 0x0800'0000'0000'0000, 0x2000'0000>));
#else
  static_cast<void>(gic.configure(counter<0>, raw<0, 0x0800'0000'0000'0000, 0x4000'0000>));
#endif
}
