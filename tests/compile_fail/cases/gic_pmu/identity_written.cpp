// error: The field is read-only.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  gic.write(regs::gic_pmidr0.oace(1_c));
#else
  static_cast<void>(gic.read(regs::gic_pmidr0.oace));
#endif
}
