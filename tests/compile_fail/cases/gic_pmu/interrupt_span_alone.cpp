// error: A span bit works only with its filter's enable bit.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  gic.write(regs::gic_pmevfilt2r_irs<0>.filter_intid_span(1_c));
#else
  gic.write(regs::gic_pmevfilt2r_irs<0>.filter_intid(1_c));
#endif
}
