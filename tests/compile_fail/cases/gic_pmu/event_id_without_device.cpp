// error: An EventID filter works only together with a DeviceID filter.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(gic.configure(counter<0>, its_event<1> & event_id<1>));
#else
  static_cast<void>(gic.configure(counter<0>, its_event<1> & event_id<1> & device_id<1>));
#endif
}
