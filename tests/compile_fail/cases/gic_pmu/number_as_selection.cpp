// error: Say what to count as gic_pmu::its_event<n> or gic_pmu::irs_event<n>, joined to filters
// with &.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(gic.configure(counter<0>, 0x2005));
#else
  static_cast<void>(gic.configure(counter<0>, its_event<5>));
#endif
}
