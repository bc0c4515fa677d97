// error: The frame's address must be a multiple of 64 KiB.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;
using namespace pmu::literals;

inline constexpr unit gic{pmu::mmio(0x1'0000_c)};

void attempt() {
#ifdef MISUSE
  unit{pmu::mmio(0x1000_c)}.reset_all();
#else
  unit{pmu::mmio(0x2'0000_c)}.reset_all();
#endif
}
