// error: A range value of all ones has no known meaning.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(gic.configure(counter<0>, raw<0x2000, 0x0600'0000'0000'0000, 0xFFFF'FFFF>));
#else
  static_cast<void>(gic.configure(counter<0>, raw<0x2000, 0x0600'0000'0000'0000, 0x7FFF'FFFF>));
#endif
}
