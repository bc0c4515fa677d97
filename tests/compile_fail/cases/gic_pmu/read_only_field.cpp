// error: The field is read-only.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  gic.write(regs::gic_pmevtyper<0>.fs(1_c));
#else
  gic.write(regs::gic_pmevtyper<0>.s(1_c));
#endif
}
