// error: Nothing is both physical and virtual, or both a read and a write, so name one or neither.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(gic.configure(counter<0>, irs_event<1> & reads & writes));
#else
  static_cast<void>(gic.configure(counter<0>, irs_event<1> & reads));
#endif
}
