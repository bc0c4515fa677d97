// error: An ITS event cannot be filtered by interrupt, VM, processor, direction, or as physical or
// virtual.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(gic.configure(counter<0>, its_event<1> & spi<1>));
#else
  static_cast<void>(gic.configure(counter<0>, irs_event<1> & spi<1>));
#endif
}
