// error: An EventID, VM id, ITS id or processor id has at most 16 bits.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(gic.configure(counter<0>, irs_event<1> & vm<0x1'0000>));
#else
  static_cast<void>(gic.configure(counter<0>, irs_event<1> & vm<0xFFFF>));
#endif
}
