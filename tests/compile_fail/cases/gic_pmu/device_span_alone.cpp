// error: A span bit works only with its filter's enable bit.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(gic.configure(counter<0>, raw<0x2000, 0x0400'0000'0000'0000, 0>));
#else
  static_cast<void>(gic.configure(counter<0>, raw<0x2000, 0x0600'0000'0000'0000, 0>));
#endif
}
