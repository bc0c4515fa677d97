// error: Run-time ids may break a rule, so call encode(selection, values) and check its status.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(encode(run_time::its_event(1)));
#else
  registers values;
  static_cast<void>(encode(run_time::its_event(1), values));
#endif
}
