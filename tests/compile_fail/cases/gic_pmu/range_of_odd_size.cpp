// error: A range must be one aligned power of two: gic_pmu::split gives the ranges that make up any
// other.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(gic.configure(counter<0>, its_event<1> & device_ids<0x8000, 0x8BFF>));
#else
  static_cast<void>(gic.configure(counter<0>, its_event<1> & device_ids<0x8000, 0x87FF>));
#endif
}
