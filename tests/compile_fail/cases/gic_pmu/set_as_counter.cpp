// error: This call takes one counter, not a set.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(gic.configure(counter<0> | counter<1>, its_event<1>));
#else
  static_cast<void>(gic.configure(counter<0>, its_event<1>));
#endif
}
